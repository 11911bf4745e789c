// Compiles each catalogue of translations/ into a module of functions.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";

import { sourcesIn } from "./sources";

export type Messages = Record<string, string>;

function read(tag: string): Messages {
  return JSON.parse(readFileSync(`../translations/${tag}.json`, "utf8"));
}

function languageOf(tag: string): string {
  return tag.replace(/-.*/, "");
}

export function catalogueTags(): string[] {
  return readdirSync("../translations")
    .map((name) => name.replace(".json", ""))
    .sort();
}

/** With what it falls back on. */
export function catalogueOf(tag: string): Messages {
  return { ...read("en"), ...read(languageOf(tag)), ...read(tag) };
}

/** Those that the page or the core names, whole or by a start that ends in a dot. The rest are other programs'. */
function idsOfPage(): string[] {
  const sources = sourcesIn("src", "core", "../common").map((path) => readFileSync(path, "utf8"));
  const names = [...new Set(sources.join().match(/(?<=")[a-z_]+\.[a-z0-9_.]*(?=")/g))];
  return Object.keys(read("en")).filter((id) =>
    names.some((name) => (name.endsWith(".") ? id.startsWith(name) : id === name)),
  );
}

function writeMessages(tag: string, ids: string[]): void {
  const messages = catalogueOf(tag);
  const shown = Object.fromEntries(ids.map((id) => [id, messages[id] ?? ""]));
  writeFileSync(`generated/messages/${tag}.js`, compileModule(new MessageFormat(tag), shown));
  writeFileSync(
    `generated/messages/${tag}.d.ts`,
    "declare const all: Record<string, (values: object) => string>;\nexport default all;\n",
  );
}

/** Gives their tags. */
export function writeCatalogues(): string[] {
  const tags = catalogueTags();
  const ids = idsOfPage();
  for (const tag of tags) writeMessages(tag, ids);
  const entries = tags.map(
    (tag) =>
      `{ tag: "${tag}", name: ${JSON.stringify(catalogueOf(tag)["language.name"])}, load: () => import("./messages/${tag}.js") }`,
  );
  writeFileSync(
    "generated/catalogues.ts",
    `export const catalogues = [${entries.join(",\n")}];\nexport type MessageId = ${ids.map((id) => `"${id}"`).join(" |\n")};\n`,
  );
  return tags;
}
