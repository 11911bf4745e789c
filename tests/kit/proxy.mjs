// A proxy that encrypts for a server, on loopback. It prints its port, and then where it tells its name: a port, as
// cloudflared does, or with "funnel" a socket, as tailscaled does.
//   node proxy.mjs CERTIFICATE KEY UPSTREAM_PORT [HABIT…]
// The habits: "cloudflare" and "funnel" send those tunnels' headers, "hiding" sends none, and "no-sockets" drops upgrades.
// With "down" the tunnel has no connection, and with "unknown" a name that leads nowhere.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { connect } from "node:net";

const [certificate, key, port, ...habits] = process.argv.slice(2);

function headersFor({ headers }) {
  const visitor = "203.0.113.9";
  if (habits.includes("hiding")) return headers;
  const usual = { ...headers, "x-forwarded-for": visitor, "x-forwarded-proto": "https" };
  if (habits.includes("funnel")) return { ...usual, "x-forwarded-host": headers.host, "tailscale-funnel-request": "?1" };
  if (!habits.includes("cloudflare")) return usual;
  const hops = [headers["x-forwarded-for"], visitor].filter(Boolean).join(",");
  return { ...usual, "x-forwarded-for": hops, "cf-connecting-ip": visitor, "cf-visitor": '{"scheme":"https"}' };
}

const proxy = https.createServer({ cert: readFileSync(certificate), key: readFileSync(key) }, (request, response) => {
  const { upgrade, connection, ...headers } = headersFor(request);
  const onward = http.request({ host: "127.0.0.1", port, method: request.method, path: request.url, headers }, (answer) =>
    answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
  );
  request.pipe(onward.on("error", () => response.writeHead(502).end()));
});

if (!habits.includes("no-sockets")) {
  proxy.on("upgrade", (request, near) => {
    const far = connect(Number(port), "127.0.0.1").on("error", () => near.destroy());
    const lines = Object.entries(headersFor(request)).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${request.url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    near.on("error", () => far.destroy());
    near.pipe(far).pipe(near);
  });
}

const status = http.createServer(({ url, headers }, response) => {
  const name = habits.includes("unknown") ? "new.invalid" : `localhost:${proxy.address().port}`;
  const up = !habits.includes("down");
  if (url === "/quicktunnel") return response.end(JSON.stringify({ hostname: name }));
  if (url === "/ready") return response.writeHead(up ? 200 : 503).end();
  if (!url.startsWith("/localapi/v0/status") || headers.host !== "local-tailscaled.sock") return response.writeHead(403).end();
  const running = { BackendState: "Running", Self: { DNSName: `${name}.`, CapMap: { funnel: null } }, CertDomains: [name] };
  response.end(JSON.stringify(up ? running : { BackendState: "NeedsLogin" }));
});
const socket = habits.includes("funnel") && `${key}.${process.pid}.sock`;
await once(proxy.listen(0, "127.0.0.1"), "listening");
await once(socket ? status.listen(socket) : status.listen(0, "127.0.0.1"), "listening");
console.log(`${proxy.address().port} ${socket || status.address().port}`);
