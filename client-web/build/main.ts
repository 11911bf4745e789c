// Builds the page, and writes it as C++ for the server and as plain files. CMake runs it in client-web, as:
// node build.mjs PROTOC BUNDLE_CPP SITE_FOLDER CORE_TS MODULE_WASM…

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { bundleSource, hashOf, type PageFile } from "./bundle";
import { catalogueOf, writeCatalogues } from "./catalogues";
import { compile, compileServiceWorker } from "./compile";
import { inlineHashes, manifest, pageFor, standalonePage, writeThemes } from "./page";

const [protoc, output, site, described, ...modules] = process.argv.slice(2) as [string, string, string, string];

mkdirSync("generated/messages", { recursive: true });
for (const module of modules) copyFileSync(module, `generated/${basename(module)}`);
copyFileSync(described, "generated/core.ts");
// The server's stored forms are no business of the page's.
const protos = readdirSync("../proto/rummi/v1").filter((name) => name !== "journal.proto");
execFileSync(protoc, [
  "--plugin=node_modules/.bin/protoc-gen-es",
  "--es_out=target=ts:generated",
  "--proto_path=../proto",
  ...protos.map((name) => `rummi/v1/${name}`),
]);
const tags = writeCatalogues();
writeThemes();

const built = await compile();
// Whatever a browser keeps of the page must change with this.
const version = hashOf(readFileSync("src/index.html") + built.style + built.files.map((file) => file.path).join());
const catalogues = Object.fromEntries(
  tags.map((tag) => [tag, built.scriptsOf(`generated/messages/${tag}.js`)[0]?.slice(1) ?? ""]),
);
const kept = [...built.files.map(({ path }) => path.slice(1)), "icon.svg", "manifest.webmanifest"].filter(
  (path) => !Object.values(catalogues).includes(path),
);
const pages = tags.map((tag) => ({
  path: `/index.${tag}.html`,
  content: Buffer.from(pageFor(tag, catalogueOf(tag), built, version)),
}));
const fixed: PageFile[] = [
  { path: "/manifest.webmanifest", content: Buffer.from(manifest()) },
  { path: "/sw.js", content: Buffer.from(await compileServiceWorker(version, kept, catalogues)) },
  { path: "/robots.txt", content: Buffer.from("User-agent: *\nDisallow: /assets/\n") },
  { path: "/icon.svg", content: readFileSync("../art/rummi.svg") },
  ...[180, 192, 512].map((size) => ({ path: `/icon-${size}.png`, content: readFileSync(`../art/icon-${size}.png`) })),
];
writeFileSync(output, bundleSource([...pages, ...fixed, ...built.files], version, inlineHashes(built.style)));

rmSync(site, { recursive: true, force: true });
mkdirSync(`${site}/assets`, { recursive: true });
for (const { path, content } of [...fixed, ...built.files]) writeFileSync(site + path, content);
writeFileSync(`${site}/index.html`, standalonePage(catalogueOf("en"), built, version));
