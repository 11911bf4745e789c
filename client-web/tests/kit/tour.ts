// A walk through screens in each language and theme, which fails on any flaw that was seen on the way.

import assert from "node:assert/strict";
import { catalogueOf, catalogueTags } from "../../build/catalogues";
import { inspect, inspectSizes, smallSizes } from "./inspection";
import type { Phone } from "./phone";
import type { Server } from "./server";
import { scene } from "./stage";

export const longNames = [
  "Maximiliano de Wittenber",
  "WWWWWWWWWWWWWWWWWWWWWWWW",
  "Abuelo José Ramón Muñoz",
  "Great-Grandmother Gwenda",
  "Ñoño <b>el de Cádiz</b>",
];

/** Buttons are known by the ids of their labels. */
export interface Tour {
  server: Server;
  host: Phone;
  newPhone(): Promise<Phone>;
  word(id: string): string;
  look(name: string, phone?: Phone): Promise<unknown>;
  /** Only for what is cut off, on small phones. */
  glance(name: string): Promise<unknown>;
  tap(...ids: string[]): Promise<void>;
  visit(name: string, ...ids: string[]): Promise<void>;
}

function longestLanguage(): string {
  const length = (tag: string) => Object.values(catalogueOf(tag)).join("").length;
  return catalogueTags().reduce((longest, tag) => (length(tag) > length(longest) ? tag : longest));
}

export function tour(title: string, walk: (tour: Tour) => Promise<void>): void {
  for (const [locale, theme] of [
    [process.env.RUMMI_LANGUAGE ?? longestLanguage(), "dark"],
    ["es-ES", "light"],
  ] as const) {
    scene(`${locale}, ${theme}: nothing is clipped or inaccessible ${title}`, async (stage) => {
      const words = catalogueOf(locale);
      const word = (id: string) => words[id] ?? id;
      const server = await stage.server(["--public-url", "https://rummi.example.org", "--trusted-proxy", "127.0.0.1"]);
      const newPhone = () => stage.phone({ locale, settings: { theme } });
      const host = await newPhone();
      const flaws: string[] = [];
      const look = async (name: string, phone = host) => flaws.push(...(await inspect(phone, `${name}-${locale}`)));
      const glance = async (name: string) => flaws.push(...(await inspectSizes(host, `${name}-${locale}`, smallSizes)));
      const tap = async (...ids: string[]) => {
        for (const id of ids) await host.tap(word(id));
      };
      const visit = async (name: string, ...ids: string[]) => {
        await tap(...ids);
        await host.page.locator(".waiting").waitFor({ state: "detached" });
        await look(name);
      };
      await walk({ server, host, newPhone, word, look, glance, tap, visit });
      assert.deepEqual(flaws, []);
    });
  }
}
