// Compiles each catalogue of translations/ into a module of functions.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";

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

function writeMessages(tag: string): void {
  // The others are the command line's.
  const shown = Object.entries(catalogueOf(tag)).filter(([id]) => !id.startsWith("typed."));
  writeFileSync(`generated/messages/${tag}.js`, compileModule(new MessageFormat(tag), Object.fromEntries(shown)));
  writeFileSync(
    `generated/messages/${tag}.d.ts`,
    "declare const all: Record<string, (values: object) => string>;\nexport default all;\n",
  );
}

/** Gives their tags. */
export function writeCatalogues(): string[] {
  const tags = catalogueTags();
  for (const tag of tags) writeMessages(tag);
  const entries = tags.map(
    (tag) =>
      `{ tag: "${tag}", name: ${JSON.stringify(catalogueOf(tag)["language.name"])}, load: () => import("./messages/${tag}.js") }`,
  );
  const ids = Object.keys(read("en")).map((id) => `"${id}"`);
  writeFileSync(
    "generated/catalogues.ts",
    `export const catalogues = [${entries.join(",\n")}];\nexport type MessageId = ${ids.join(" |\n")};\n`,
  );
  return tags;
}
