// The real programs, as child processes.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export function program(name: string): string {
  return join(process.env.RUMMI_BIN_DIR ?? "../build/release/bin", name);
}

export const password = "open sesame";

export interface MatchRecord {
  rules: { turn_days: number };
  origin?: string;
  rounds: { turns: { ending: string }[] }[];
  totals: number[];
  places: number[];
}

export class Server {
  readonly data = mkdtempSync(join(tmpdir(), "rummi-"));
  log = "";
  /** For its next start. */
  program = program("rummi-server");
  private port = 0;
  private process?: ChildProcess;
  private secondsAhead = 0;

  constructor(
    private readonly flags: string[] = [],
    private readonly host = "127.0.0.1",
  ) {}

  get origin(): string {
    return `http://${this.host}:${this.port}`;
  }

  get hostLink(): string {
    return `${this.origin}/#password=${encodeURIComponent(password)}`;
  }

  /** After a stop, on the same port and data. */
  async start(): Promise<this> {
    const place = ["--listen", this.host, "--port", String(this.port), "--data-dir", this.data];
    const flags = [
      ...place,
      "--password",
      password,
      "--computer-pace-ms",
      "0",
      "--clock-ahead",
      String(this.secondsAhead),
      ...this.flags,
    ];
    const started = spawn(this.program, flags, { stdio: ["ignore", "ignore", "pipe"] });
    this.process = started;
    this.port = await new Promise((resolve, reject) => {
      started.once("exit", () => reject(new Error(this.log)));
      started.stderr.on("data", (chunk) => {
        this.log += chunk;
        const listening = /listening on \S+:(\d+)/.exec(String(chunk));
        if (listening) resolve(Number(listening[1]));
      });
    });
    return this;
  }

  /** As `kill -9` does. */
  async kill(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  /** It is killed, and starts again with its date that much later. */
  async restartAfter(hours: number): Promise<void> {
    await this.kill();
    this.secondsAhead += Math.round(3600 * hours);
    await this.start();
  }

  async close(): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }

  /** Runs a subcommand on its data folder. */
  order(...words: string[]): string {
    return execFileSync(program("rummi-server"), [...words, "--data-dir", this.data], { encoding: "utf8" });
  }

  exported(): MatchRecord[] {
    const lines = this.order("export").split("\n");
    return lines.filter(Boolean).map((line) => JSON.parse(line));
  }
}
