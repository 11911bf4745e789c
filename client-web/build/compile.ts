import { readFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import type { PageFile } from "./bundle";
import { sourcesIn } from "./sources";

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

/** With the first screens, these are all the code that a first turn needs. */
export const firstTurn = ["src/platform/network/codec.ts", "src/state/host.ts", "src/screens/RoomScreen.tsx"];

/** The paths, with no extension, that the sources name in an `import()`. */
function fetchedLater(): string[] {
  return sourcesIn("src").flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/\bimport\("(.+?)"\)/g)].map(([, path = ""]) =>
      resolve(dirname(file), path),
    ),
  );
}

/**
 * esbuild makes a file for each combination of modules that share code, and small files compress badly and are mostly
 * headers. With each entry importing all of a first turn, that is one file and a few stubs.
 */
const fewerFiles: Plugin = {
  name: "fewer-files",
  setup({ onLoad }) {
    const imports = ["src/screens/App.tsx", ...firstTurn].map((path) => `import ${JSON.stringify(resolve(path))};`);
    const later = new Set([resolve("src/main"), ...fetchedLater()]);
    onLoad({ filter: /\/src\/.*\.tsx?$/ }, ({ path }) =>
      later.has(path.replace(/\.tsx?$/, ""))
        ? { contents: readFileSync(path, "utf8") + imports.join(""), loader: path.endsWith("x") ? "tsx" : "ts" }
        : undefined,
    );
  },
};

/** protoc-gen-es writes each schema in base64, which compresses a third worse than its bytes do. */
const plainSchemas: Plugin = {
  name: "plain-schemas",
  setup({ onLoad }) {
    onLoad({ filter: /_pb\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(
        /fileDesc\("(.+?)"/,
        (_, schema: string) => `fileDesc(btoa(${JSON.stringify(atob(schema))})`,
      ),
      loader: "ts",
    }));
  },
};

export async function compile(): Promise<Built> {
  const worker = await build({ ...options, entryPoints: ["src/core/worker.ts"] });
  const page = await build({
    ...options,
    entryPoints: ["src/main.tsx"],
    format: "esm",
    splitting: true,
    plugins: [fewerFiles, plainSchemas],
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
