import { basename } from "node:path";
import { type BuildOptions, build } from "esbuild";
import type { PageFile } from "./bundle";

export interface Built {
  files: PageFile[];
  /** It has a fixed address, since a browser looks there for a newer one. */
  serviceWorker: string;
  /** The page holds it, so that its first screen waits for nothing else. */
  style: string;
  /** The script that is made of a source file, and then those that it needs at once. */
  scriptsOf(source: string): string[];
}

const options = {
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
  charset: "utf8",
  legalComments: "none",
  target: ["chrome90", "firefox98", "safari15.4"],
  outdir: "generated/assets",
  publicPath: "/assets",
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  loader: { ".wasm": "file" },
} satisfies BuildOptions;

function served(path: string): string {
  return `/assets/${basename(path)}`;
}

export async function compile(): Promise<Built> {
  const worker = await build({ ...options, entryPoints: ["src/core/worker.ts"] });
  const page = await build({
    ...options,
    entryPoints: ["src/main.tsx"],
    format: "esm",
    splitting: true,
    define: { WORKER_URL: JSON.stringify(served(worker.outputFiles[0]?.path ?? "")) },
  });
  const serviceWorker = await build({ ...options, entryPoints: ["src/platform/service-worker.ts"] });
  const style = await build({ ...options, entryPoints: ["src/style/all.css"] });
  const outputs = Object.entries(page.metafile.outputs);
  const scriptsOf = (source: string) => {
    const made = outputs.find(([, output]) => output.entryPoint === source);
    if (!made) throw new Error(`Nothing was made of ${source}.`);
    const needed = made[1].imports.filter((each) => each.kind === "import-statement");
    return [made[0], ...needed.map((each) => each.path)].map(served);
  };
  return {
    files: [...worker.outputFiles, ...page.outputFiles].map((file) => ({
      path: served(file.path),
      content: Buffer.from(file.contents),
    })),
    serviceWorker: serviceWorker.outputFiles[0]?.text ?? "",
    style: style.outputFiles[0]?.text ?? "",
    scriptsOf,
  };
}
