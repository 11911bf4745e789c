// Compiles each catalogue of translations/ into a module of functions.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";

export type Messages = Record<string, string>;

function read(tag: string): Messages {
  return JSON.parse(readFileSync(`../translations/${tag}.json`, "utf8"));
}

function languageOf(tag: string): string {
  return tag.replace(/-.*/, "");
}

/** With what it falls back on. */
export function catalogueOf(tag: string): Messages {
  return { ...read("en"), ...read(languageOf(tag)), ...read(tag) };
}

/** The folders whose code is fetched only when it is asked for, as src/extras.ts is. */
const extras = /\/(history|learn|settings|club)$/;

function textUnder(path: string, withExtras = true): string {
  if (!statSync(path).isDirectory()) return readFileSync(path, "latin1");
  return readdirSync(path)
    .map((name) => `${path}/${name}`)
    .map((inner) => (withExtras || !extras.test(inner) ? textUnder(inner, withExtras) : ""))
    .join();
}

/** All but those that only the desktop app names: the ones that an invite needs, and the ones that come later. */
function pageIds(): { first: string[]; later: string[] } {
  const sources = (withExtras: boolean) => textUnder("../common/play", withExtras) + textUnder("src", withExtras);
  const [desktop, page, early] = [textUnder("../client-qt"), sources(true), sources(false)];
  // The core puts some of these together, so they are kept wherever they are named.
  const composed =
    /^(error|option|flaw|level|plays|preset|search|tile|mark|phrase|theme|felt|picture|colour|reaction)\./;
  const all = Object.keys(read("en")).filter(
    (id) => composed.test(id) || page.includes(`"${id}"`) || !desktop.includes(`"${id}"`),
  );
  const later = all.filter((id) => page.includes(`"${id}"`) && !early.includes(`"${id}"`) && !composed.test(id));
  return { first: all.filter((id) => !later.includes(id)), later };
}

function writeMessages(name: string, tag: string, ids: string[]): void {
  const messages = Object.fromEntries(Object.entries(catalogueOf(tag)).filter(([id]) => ids.includes(id)));
  writeFileSync(`generated/messages/${name}.js`, compileModule(new MessageFormat(languageOf(tag)), messages));
  writeFileSync(
    `generated/messages/${name}.d.ts`,
    "declare const all: Record<string, (values: object) => string>;\nexport default all;\n",
  );
}

/** Gives their tags. */
export function writeCatalogues(): string[] {
  const tags = readdirSync("../translations")
    .map((name) => name.replace(".json", ""))
    .sort();
  const { first, later } = pageIds();
  for (const tag of tags) {
    writeMessages(tag, tag, first);
    writeMessages(`${tag}-extras`, tag, later);
  }
  const entries = tags.map(
    (tag) =>
      `{ tag: "${tag}", name: ${JSON.stringify(catalogueOf(tag)["language.name"])}, load: () => import("./messages/${tag}.js"), loadExtras: () => import("./messages/${tag}-extras.js") }`,
  );
  const ids = [...first, ...later].map((id) => `"${id}"`);
  writeFileSync(
    "generated/catalogues.ts",
    `export const catalogues = [${entries.join(",\n")}];\nexport type MessageId = ${ids.join(" |\n")};\n`,
  );
  return tags;
}
