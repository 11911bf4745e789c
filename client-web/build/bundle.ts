// The files as a C++ source that defines pages::bundle().

import { createHash } from "node:crypto";
import { extname } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

export interface PageFile {
  path: string;
  content: Buffer;
}

const types: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export function hashOf(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

function literal(content: string | Buffer): string {
  const bytes = Buffer.from(content);
  const escaped = bytes
    .toString("latin1")
    .replace(/[^\w ]/g, (sign) => `\\${sign.charCodeAt(0).toString(8).padStart(3, "0")}`);
  return `{"${escaped}", ${bytes.length}}`;
}

function entry({ path, content }: PageFile): string {
  const type = types[extname(path)];
  if (type === undefined) throw new Error(`${path} has no known type.`);
  const compressed = [gzipSync(content, { level: 9 }), brotliCompressSync(content)].map((form) =>
    form.length < 0.95 * content.length && extname(path) !== ".html" ? form : "",
  );
  return `{${[path, type, hashOf(content), content, ...compressed].map(literal).join(",\n")}}`;
}

export function bundleSource(files: PageFile[], version: string, inlineHashes: string): string {
  return `#include "pages/bundle.hpp"
static constexpr rummi::pages::File kFiles[] = {${files.map(entry).join(",\n")}};
rummi::pages::Bundle rummi::pages::bundle() { return {kFiles, ${literal(version)}, ${literal(inlineHashes)}}; }
`;
}
