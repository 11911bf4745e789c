// A push service on loopback. It checks each post as a real one would, and decrypts it with a library that is not ours.

import assert from "node:assert/strict";
import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import type { Phone } from "./phone";

const ece = createRequire(import.meta.url)("http_ece");

export interface Pushed {
  device: string;
  kind: string;
  title: string;
  body: string;
  url: string;
  badge: number;
}

export class PushService {
  origin = "";
  /** Those that `next` has not taken. */
  readonly posts: Pushed[] = [];
  /** How to answer each of the coming posts, before it goes back to 201. */
  answers: (number | "silence")[] = [];
  private readonly events = new EventEmitter();
  private readonly privateKey = createECDH("prime256v1");
  private readonly auth = randomBytes(16);
  private readonly server = createServer((request, response) => {
    this.take(request, response).catch((failure) => this.events.emit("error", failure));
  });

  async open(): Promise<this> {
    this.privateKey.generateKeys();
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.origin = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  /** With no internet Chromium cannot subscribe, so the phone's PushManager gives an address of this service. */
  async serve(phone: Phone, device: string): Promise<void> {
    const keys = { p256dh: this.privateKey.getPublicKey("base64url"), auth: this.auth.toString("base64url") };
    await phone.page.context().grantPermissions(["notifications"]);
    await phone.page.context().addInitScript(
      (subscription) => {
        if (window.PushManager)
          PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription }) as unknown as PushSubscription;
      },
      { endpoint: `${this.origin}/${device}`, keys },
    );
  }

  async next(kind: string): Promise<Pushed> {
    const signal = AbortSignal.timeout(60_000);
    for (;;) {
      const at = this.posts.findIndex((post) => post.kind === kind);
      if (at >= 0) return this.posts.splice(at, 1)[0] as Pushed;
      await once(this.events, "post", { signal });
    }
  }

  private checkSignature(authorization = ""): void {
    const [, signed = "", signature = "", key = ""] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(authorization) ?? [];
    const point = Buffer.from(key, "base64url");
    const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
    const publicKey = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
    assert(
      verify(
        "sha256",
        Buffer.from(signed),
        { key: publicKey, dsaEncoding: "ieee-p1363" },
        Buffer.from(signature, "base64url"),
      ),
    );
    const { aud, sub, exp } = JSON.parse(Buffer.from(signed.split(".")[1] ?? "", "base64url").toString());
    assert.equal(aud, this.origin);
    assert.match(sub, /^(https|mailto):/);
    assert(exp > Date.now() / 1000);
  }

  private async take(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await buffer(request);
    this.checkSignature(request.headers.authorization);
    assert(
      body.length <= 4096 && Number(request.headers.ttl) > 0 && request.headers["content-encoding"] === "aes128gcm",
    );
    const plain = ece.decrypt(body, { version: "aes128gcm", privateKey: this.privateKey, authSecret: this.auth });
    this.posts.push({ device: request.url?.slice(1), ...JSON.parse(plain) });
    const answer = this.answers.shift() ?? 201;
    if (answer !== "silence")
      response.writeHead(answer, { "Retry-After": "1", Location: `${this.origin}/redirected` }).end();
    this.events.emit("post");
  }
}

/** A zone in which it is about noon, so that no notice is held for the morning. */
export function zoneAtNoon(): string {
  const west = new Date().getUTCHours() - 12;
  return `Etc/GMT${west < 0 ? "" : "+"}${west}`;
}
