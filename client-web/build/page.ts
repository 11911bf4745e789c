// The page's HTML for each language, its manifest, and the colours of art/ as CSS.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import colours from "../../art/colours.json";
import type { Messages } from "./catalogues";
import { type Built, firstTurn } from "./compile";

const template = readFileSync("src/index.html", "utf8");

/** For the content policy: those of the page's own script and styles. */
export function inlineHashes(style: string): string {
  const script = /<script>(.*?)<\/script>/s.exec(template)?.[1] ?? "";
  return [script, style].map((text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`).join(" ");
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** `sources` are those to preload. */
export function pageFor(
  tag: string,
  messages: Messages,
  built: Built,
  version: string,
  sources = [`generated/messages/${tag}.js`, ...firstTurn],
): string {
  const [script, ...needed] = built.scriptsOf("src/main.tsx");
  const modules = new Set([...needed, ...sources.flatMap(built.scriptsOf)]);
  const preloads = [
    ...[...modules].map((path) => `<link rel="modulepreload" href="${path}">`),
    `<link rel="preload" as="fetch" crossorigin href="${built.files.find(({ path }) => /page-\w+\.wasm$/.test(path))?.path}">`,
  ];
  const values: Messages = {
    ...messages,
    tag,
    version,
    script: script ?? "",
    colour: colours.themes.dark.night,
  };
  return template
    .replace(/\{\{"?([\w.]+)"?\}\}/g, (_, name: string) => escaped(values[name] ?? ""))
    .replace("<!-- preloads -->", preloads.join(""))
    .replace("<style>", () => `<style>${built.style}`);
}

/** For any static host and any folder. It has no words of its own, since the script must pick the language. */
export function standalonePage(messages: Messages, built: Built, version: string): string {
  const hashes = inlineHashes(built.style);
  const policy = `default-src 'none'; script-src 'self' 'wasm-unsafe-eval' ${hashes}; style-src ${hashes}; img-src 'self' data: blob:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'`;
  return pageFor("en", messages, built, version, firstTurn)
    .replace("<html ", "<html data-standalone ")
    .replace(/<meta name="robots".*/, `<meta http-equiv="Content-Security-Policy" content="${policy}">`)
    .replace(/<meta property="og:image".*/, "")
    .replace(/<form .*<\/form>/, "<form></form>")
    .replaceAll(/(href|src)="\//g, '$1="');
}

export function manifest(): string {
  return JSON.stringify({
    name: "Rummi",
    start_url: "./",
    display: "standalone",
    background_color: colours.themes.dark.night,
    theme_color: colours.themes.dark.night,
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  });
}

export function writeThemes(): void {
  const rule = (selector: string, values: object) =>
    `${selector} { ${Object.entries(values)
      .map(([name, value]) => `--${name}: ${value};`)
      .join(" ")} }\n`;
  const seats = Object.fromEntries(colours.seats.map((colour, seat) => [`seat${seat}`, colour]));
  writeFileSync(
    "generated/themes.css",
    [
      rule(":root", { ...colours.fixed, ...seats, ...colours.themes.dark }),
      ...Object.entries(colours.felts).map(([name, felt]) => rule(`[data-felt="${name}"]`, felt)),
      rule(':root[data-theme="light"]', colours.themes.light),
      rule(':root[data-theme="contrast"]', { ...colours.themes.contrast, ...colours.contrastFelt }),
      rule(".planning", colours.plan),
    ].join(""),
  );
}
