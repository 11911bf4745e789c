// The page keeps itself for when there is no network. One that is older than what is served loads itself again, at a
// moment when nobody would notice.

import { computed, effect, signal } from "@preact/signals";
import { CueKind } from "../../generated/core";
import { cueListeners } from "../core/core";
import { keepForOffline, prepareVersion } from "../platform/offline";
import { tabStorage } from "../platform/storage";
import type { WorkerNews } from "../worker/scope";
import { screen } from "./screens";
import { hasWords, language } from "./words";

let awaited = "";

let wouldLose = () => false;

/** For what is only in memory. */
export function holdReloadWhile(condition: () => boolean): void {
  wouldLose = condition;
}

function isSafe(): boolean {
  if (wouldLose()) return false;
  const busy = document.querySelector("dialog[open], input:focus, .waiting, .play.mine, .play.handling, .table-clock");
  return (
    (document.hidden && screen.value.name !== "sheet") ||
    (busy === null && ["home", "room", "club"].includes(screen.value.name))
  );
}

/** It waits for `loadable`, since a reload with nothing to load would leave only the browser's own error page. */
export async function noteVersion(served: string, loadable: () => boolean): Promise<void> {
  // If a reload has not helped, some cache is at fault, and another would not help either.
  if (
    served === awaited ||
    served === document.documentElement.dataset.version ||
    tabStorage.get("reloaded_for") === served
  )
    return;
  awaited = served;
  await prepareVersion(served).catch(() => {});
  const waiting = setInterval(() => {
    if (!loadable() || !isSafe()) return;
    clearInterval(waiting);
    tabStorage.set("reloaded_for", served);
    location.reload();
  }, 500);
}

/** A guest who is on the way to their first turn has the line to themselves. */
export function followWorker(): void {
  const hasPlayed = signal(navigator.serviceWorker?.controller != null);
  const lineIsFree = computed(() => hasPlayed.value || !["invite", "room"].includes(screen.value.name));
  cueListeners.add(({ kind }) => kind === CueKind.turnBegan && setTimeout(() => (hasPlayed.value = true), 10_000));
  effect(() => void (hasWords.value && lineIsFree.value && keepForOffline(language.value).catch(() => {})));
  navigator.serviceWorker?.addEventListener("message", ({ data }: MessageEvent<WorkerNews>) => {
    if ("url" in data) location.assign(data.url);
    else noteVersion(data.version, () => true);
  });
  navigator.serviceWorker?.startMessages();
}
