// The page's files and its cookie, as HTTP.

import assert from "node:assert/strict";
import { Agent, type IncomingHttpHeaders, type RequestOptions, request } from "node:http";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { catalogueOf } from "../build/catalogues";
import { scene } from "./kit/stage";

interface Answer {
  status?: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
  reused: boolean;
}

function ask(url: string, options: RequestOptions = {}): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const asked = request(url, options, async (answer) => {
      const chunks: Buffer[] = [];
      for await (const chunk of answer) chunks.push(chunk);
      resolve({
        status: answer.statusCode,
        headers: answer.headers,
        body: Buffer.concat(chunks),
        reused: asked.reusedSocket,
      });
    });
    asked.on("error", reject).end();
  });
}

scene("files have their types, encodings and lives, on one connection", async (stage) => {
  const { origin } = await stage.server();
  const agent = new Agent({ keepAlive: true });
  const page = await ask(origin, { agent });
  assert.equal(page.headers["cache-control"], "no-cache");
  assert.match(String(page.headers["content-security-policy"]), /default-src 'none'.*frame-ancestors 'none'/);
  assert.equal((await ask(origin, { agent, headers: { "If-None-Match": page.headers.etag } })).status, 304);

  const script = origin + /src="([^"]+)"/.exec(String(page.body))?.[1];
  const plain = await ask(script, { agent });
  assert(plain.reused);
  assert.match(String(plain.headers["content-type"]), /^text\/javascript/);
  assert.match(String(plain.headers["cache-control"]), /immutable/);
  const encoded = async (accepted: string) =>
    (await ask(script, { agent, headers: { "Accept-Encoding": accepted } })).body;
  assert.deepEqual(brotliDecompressSync(await encoded("gzip, br")), plain.body);
  assert.deepEqual(gunzipSync(await encoded("gzip, br;q=0")), plain.body);

  const { icons } = JSON.parse(String((await ask(`${origin}/manifest.webmanifest`)).body));
  for (const { src, type } of icons) assert.equal((await ask(`${origin}/${src}`)).headers["content-type"], type);
  assert.equal((await ask(`${origin}/assets/../rummi.db`)).status, 404);
  assert.equal((await ask(origin, { method: "POST" })).status, 405);
  agent.destroy();
});

scene("a link's preview is in the reader's language and names nobody", async (stage) => {
  const server = await stage.server();
  const invite = await (await stage.phone()).host(server.hostLink, "Rosa");
  const preview = String((await ask(invite, { headers: { "Accept-Language": "ja, es-MX;q=0.8" } })).body);
  assert.match(preview, /og:title" content="Ven a jugar/);
  for (const [wanted, tag] of Object.entries({
    "nl-BE": "nl",
    "de-CH": "de",
    fr: "fr",
    "pt-BR": "pt",
    "pt-PT": "pt-PT",
    "es-AR": "es-AR",
  })) {
    const page = String((await ask(invite, { headers: { "Accept-Language": wanted } })).body);
    assert(page.includes(`lang="${tag}"`) && page.includes(catalogueOf(tag)["page.preview_title"] ?? "?"), wanted);
  }
  const picture = /og:image" content="([^"]+)"/.exec(preview)?.[1] ?? "";
  assert.equal((await ask(new URL(picture).href)).headers["content-type"], "image/png");
  const behindProxy = await stage.server(["--public-url", "https://rummi.example.org"]);
  const packed = await ask(behindProxy.origin, { headers: { "Accept-Encoding": "gzip, br" } });
  assert.match(String(gunzipSync(packed.body)), /og:image" content="https:\/\/rummi.example.org\/icon/);
  assert.doesNotMatch(preview, /Rosa/);
});

scene("the cookie is given only to the server's own page, and opens no socket for another", async (stage) => {
  const { origin } = await stage.server();
  const session = (headers: Record<string, string>) => ask(`${origin}/session`, { method: "POST", headers });
  const [cookie = ""] = (await session({ Origin: origin })).headers["set-cookie"] ?? [];
  assert.match(cookie, /HttpOnly; SameSite=Strict/);
  assert.equal((await session({})).status, 403);
  const foreign = { Origin: "http://127.0.0.1:1", Cookie: cookie.replace(/;.*/, "") };
  assert.equal((await session(foreign)).status, 403);
  const upgrade = {
    Connection: "Upgrade",
    Upgrade: "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "a".repeat(22),
  };
  assert.equal((await ask(`${origin}/ws`, { headers: { ...foreign, ...upgrade } })).status, 403);
});

scene("one address may ask for only so many pages", async (stage) => {
  const { origin } = await stage.server(["--trusted-proxy", "127.0.0.1"]);
  const agent = new Agent({ keepAlive: true });
  const from = (address: string) => ask(origin, { agent, method: "HEAD", headers: { "X-Forwarded-For": address } });
  let served = 0;
  while (served < 5000 && (await from("203.0.113.1")).status === 200) served++;
  assert(served >= 600 && served < 5000, `${served} were served`);
  assert.equal((await from("203.0.113.2")).status, 200);
  agent.destroy();
});
