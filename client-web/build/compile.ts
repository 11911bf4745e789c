import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import type { PageFile } from "./bundle";

export interface Built {
  files: PageFile[];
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
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  loader: { ".wasm": "file" },
} satisfies BuildOptions;

function served(path: string): string {
  return `/assets/${basename(path)}`;
}

/**
 * esbuild makes a file for each combination of screens that share code, and a small file is mostly headers. With each
 * later screen importing all of the first screens and the room, a first turn takes half as many files.
 */
const fewerFiles: Plugin = {
  name: "fewer-files",
  setup({ onLoad }) {
    const imports = ["App", "RoomScreen"].map(
      (name) => `import ${JSON.stringify(resolve(`src/screens/${name}.tsx`))};`,
    );
    onLoad(
      { filter: /\/screens\/.*\b(RoomScreen|extras|study|BigScreen|OperatorScreen|MatchList)\.tsx?$/ },
      ({ path }) => ({
        contents: readFileSync(path, "utf8") + imports.join(""),
        loader: "tsx",
      }),
    );
  },
};

export async function compile(): Promise<Built> {
  const worker = await build({ ...options, entryPoints: ["src/core/worker.ts"] });
  const page = await build({
    ...options,
    entryPoints: ["src/main.tsx"],
    format: "esm",
    splitting: true,
    plugins: [fewerFiles],
    define: { WORKER_URL: JSON.stringify(basename(worker.outputFiles[0]?.path ?? "")) },
  });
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
    style: style.outputFiles[0]?.text ?? "",
    scriptsOf,
  };
}

/** It has a fixed address, since a browser looks there for a newer one. Its paths are relative to that. */
export async function compileServiceWorker(
  version: string,
  files: string[],
  catalogues: Record<string, string>,
): Promise<string> {
  const define = { RELEASE: JSON.stringify({ version, files, catalogues }) };
  return (
    (await build({ ...options, entryPoints: ["src/worker/service-worker.ts"], define })).outputFiles[0]?.text ?? ""
  );
}
