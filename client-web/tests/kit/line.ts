// The network between one phone and the server: a proxy that can be cut, as sleep cuts a phone off.

import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export class Line {
  /** Every byte that the phone has sent. */
  sent = 0;
  /** Pages load, but no WebSocket gets through. */
  blocksSockets = false;
  /** Each WebSocket's request is held up for so many milliseconds. */
  handshakeDelay = 0;
  /** Nothing gets through, and a new connection is refused at once. */
  refuses = false;
  /** The server is asked for every file whole and plain. */
  hidesCaches = false;
  /** It cuts the connection of any request that matches. */
  drops?: RegExp;
  private silent = false;
  private readonly sockets = new Set<Socket>();
  private readonly listener = createServer((near) => this.carry(near));

  constructor(private readonly target: string) {}

  get origin(): string {
    return `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
  }

  async open(): Promise<this> {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  /** The server sees the connections end. The phone hears nothing, then or later. */
  goSilent(): void {
    this.silent = true;
    for (const socket of this.sockets) socket.emit("cut");
  }

  comeBack(): void {
    this.silent = false;
  }

  close(): void {
    for (const socket of this.sockets) socket.destroy();
    this.listener.close();
  }

  private carry(near: Socket): void {
    this.sockets.add(near.on("error", () => {}));
    if (this.refuses) near.destroy();
    if (this.silent || this.refuses) return;
    const { hostname, port } = new URL(this.target);
    const far = connect({ host: hostname, port: Number(port), noDelay: true }).on("error", () => near.destroy());
    far.pipe(near.setNoDelay());
    let cut = false;
    near.on("data", (chunk) => {
      this.sent += chunk.length;
      const upgrades = chunk.includes("GET /ws");
      if ((this.blocksSockets && upgrades) || this.drops?.test(String(chunk))) near.destroy();
      else if (upgrades) setTimeout(() => far.write(chunk), this.handshakeDelay);
      else if (this.hidesCaches && chunk.includes(" HTTP/1.1"))
        far.write(String(chunk).replace(/^(Accept-Encoding|If-None-Match):.*\r\n/gim, ""));
      else if (!cut) far.write(chunk);
    });
    near.once("close", () => far.destroy());
    near.once("cut", () => {
      far.unpipe(near);
      cut = true;
      far.destroy();
      // A browser would find an idle connection dead when it next used it. Only a socket can hang.
      if (!upgraded || this.refuses) near.destroy();
    });
    let upgraded = false;
    far.once("data", (chunk) => {
      upgraded = chunk.includes(" 101 ");
    });
  }
}
