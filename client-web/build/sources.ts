import { readdirSync } from "node:fs";

/** The paths of the TypeScript and C++ under those folders. */
export function sourcesIn(...folders: string[]): string[] {
  return folders
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((path) => /\.(tsx?|[ch]pp)$/.test(path));
}
