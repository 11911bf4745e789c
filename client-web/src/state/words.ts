// The messages of translations/, in the player's language. Whatever is drawn from them follows a change of it.

import { computed, signal } from "@preact/signals";
import { catalogues, type MessageId } from "../../generated/catalogues";
import { type Text, TextKind } from "../../generated/core";
import { setting } from "../platform/storage";

type Values = Record<string, string | number>;

/** The server has picked it by the browser's own list. With no server, the core does. */
let browserTag = document.documentElement.lang;
const shown = signal<{ tag: string; messages?: Record<string, (values: object) => string> }>({ tag: browserTag });

export const language = computed(() => shown.value.tag);
/** Until then `language` is a guess. */
export const hasWords = computed(() => shown.value.messages !== undefined);

export function chooseBrowserLanguage(pick: (wanted: string[], tags: string[]) => string): void {
  browserTag = pick(
    [...navigator.languages],
    catalogues.map(({ tag }) => tag),
  );
}

export async function loadWords(): Promise<void> {
  const named = (tag: string) => catalogues.find((catalogue) => catalogue.tag === tag);
  const catalogue = named(setting("language")) ?? named(browserTag);
  if (!catalogue) return;
  const messages = (await catalogue.load()).default;
  if (messages !== shown.peek().messages) shown.value = { tag: catalogue.tag, messages };
  document.documentElement.lang = catalogue.tag;
}

/** The setting changes with the player too. */
export function followLanguage(onFailure: (failure: unknown) => void): void {
  computed(() => setting("language")).subscribe(() => void loadWords().catch(onFailure));
}

/** For dates and numbers: the browser's own form of the language, so that they look as they do at home. */
export function locale(): string {
  const { tag } = shown.value;
  return navigator.languages.find((wanted) => wanted.slice(0, 2) === tag.slice(0, 2)) ?? tag;
}

function format(id: string, values: Values): string {
  return shown.value.messages?.[id]?.(values) ?? id;
}

export function t(id: MessageId, values: Values = {}): string {
  return format(id, values);
}

/** Each sentence of it by itself. */
export function sentencesOf(text: Text): string[] {
  return text.kind === TextKind.joined && text.value === " "
    ? text.parts.flatMap(sentencesOf)
    : [say(text)].filter(Boolean);
}

/** What the core has to say. */
export function say(text: Text): string {
  switch (text.kind) {
    case TextKind.message:
      return format(
        text.value,
        Object.fromEntries(
          text.parts.map((part) => [part.name, part.kind === TextKind.number ? part.number : say(part)]),
        ),
      );
    case TextKind.number:
      return text.number.toLocaleString(locale(), { maximumFractionDigits: 1 });
    case TextKind.date:
      return new Date(text.number * 1000).toLocaleString(locale(), { dateStyle: "full", timeStyle: "short" });
    case TextKind.month:
      return new Date(Math.floor(text.number / 100), (text.number % 100) - 1).toLocaleString(locale(), {
        month: "long",
        year: "numeric",
      });
    case TextKind.list:
      return new Intl.ListFormat(locale()).format(text.parts.map(say));
    case TextKind.joined:
      return text.parts.map(say).join(text.value);
    default:
      return text.value;
  }
}
