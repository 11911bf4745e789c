// Another version of the page, with no second build: its version and the hashes in its files' names are written backwards.

import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { program, type Server } from "./server";

const site = program("../site");
const backwards = (text: string) => [...text].reverse().join("");

export const version = /data-version="(\w+)"/.exec(readFileSync(join(site, "index.html"), "utf8"))?.[1] ?? "";
export const nextVersion = backwards(version);

function asNextVersion(text: string): string {
  const hashes = readdirSync(join(site, "assets")).map((name) => /-(\w+)\.\w+$/.exec(name)?.[1]);
  return text.replace(new RegExp([version, ...hashes].join("|"), "g"), backwards);
}

/** Only its plain files are of that version, so it must be reached by a Line that `hidesCaches`. */
export async function upgrade(server: Server): Promise<void> {
  await server.kill();
  const next = join(server.data, "next-server");
  writeFileSync(next, asNextVersion(readFileSync(server.program, "latin1")), { encoding: "latin1", mode: 0o755 });
  server.program = next;
  await server.start();
}

/** The plain files, in a folder of a host that knows only the commonest types. */
export class StaticHost {
  upgraded = false;
  readonly asked: string[] = [];
  private readonly listener = createServer(({ url = "" }, answer) => {
    this.asked.push(url);
    const types: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
    const served = (text: string) => (this.upgraded ? asNextVersion(text) : text);
    const wanted = url.replace(/^\/games\/rummi\//, "") || "index.html";
    const files = [...readdirSync(site), ...readdirSync(join(site, "assets")).map((name) => `assets/${name}`)];
    const file = files.find((each) => served(each) === wanted);
    if (!file) return answer.writeHead(404).end();
    answer.writeHead(200, { "Content-Type": types[extname(file)] ?? "application/octet-stream" });
    return answer.end(served(readFileSync(join(site, file), "latin1")), "latin1");
  });

  get address(): string {
    return `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}/games/rummi/`;
  }

  async open(): Promise<this> {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  close(): void {
    this.listener.close();
    this.listener.closeAllConnections();
  }
}
