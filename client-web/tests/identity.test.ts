// Who a browser is, and what each person may do.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import type { Route } from "playwright-core";
import type { Phone } from "./kit/phone";
import { password } from "./kit/server";
import { scene } from "./kit/stage";

async function transferLink(phone: Phone): Promise<string> {
  for (const button of ["Settings", "Use another device", "Get a link for my other device"]) await phone.tap(button);
  return phone.page.getByRole("textbox", { name: "Your link" }).inputValue();
}

scene("a link carries a player to another device once, and either can sign the other out", async (stage) => {
  const server = await stage.server();
  const [phone, tablet, thief] = [await stage.phone(), await stage.phone(), await stage.phone()];
  await phone.arrive(server.hostLink, "Rosa");
  await tablet.arrive(server.origin, "Miguel");
  await tablet.sees("Hello, Miguel");
  const link = await transferLink(phone);
  await tablet.page.goto(link);
  await tablet.sees("It takes the place of Miguel");
  await tablet.tap("Continue as Rosa");
  await tablet.sees("Hello, Rosa");
  assert.equal(tablet.page.url(), `${server.origin}/`);
  await thief.page.goto(link);
  await thief.sees("That code is wrong, used or too old");

  await phone.tap("Sign out my other devices");
  await phone.tap("Sign out my other devices");
  await tablet.sees("This device has been signed out");
  for (const secret of [password, encodeURIComponent(password), link.split("=")[1] ?? ""])
    assert(!server.log.includes(secret));
});

scene("a browser that knows its player only by the cookie is told of a sign-out too", async (stage) => {
  const server = await stage.server();
  const [phone, tablet] = [await stage.phone(), await stage.phone()];
  await phone.arrive(server.origin, "Rosa");
  await tablet.page.goto(await transferLink(phone));
  await tablet.tap("Continue as Rosa");
  await tablet.sees("Welcome back");
  await tablet.evaluate(() => localStorage.clear());
  await tablet.page.reload();
  await tablet.sees("Hello, Rosa");
  await tablet.page.goto("about:blank");
  for (let twice = 0; twice < 2; twice++) await phone.tap("Sign out my other devices");
  await phone.sees("Your other devices are signed out");
  await tablet.page.goto(server.origin);
  await tablet.sees("This device has been signed out");
});

scene("a transfer link that is opened where it was made is not spent", async (stage) => {
  const server = await stage.server();
  const [phone, tablet] = [await stage.phone(), await stage.phone()];
  await phone.arrive(server.origin, "Rosa");
  const link = await transferLink(phone);
  await phone.page.goto("about:blank");
  await phone.page.goto(link);
  await phone.sees("Rosa already plays in this browser");
  for (const button of ["OK", "Switch player", "Someone new"]) await phone.tap(button);
  await phone.type("Your name", "Miguel");
  await phone.tap("Continue");
  await phone.sees("Hello, Miguel");
  await phone.page.goto(link);
  await phone.tap("Continue as Rosa");
  await phone.sees("Hello, Rosa");
  await tablet.page.goto(link);
  await tablet.tap("Continue as Rosa");
  await tablet.sees("Hello, Rosa");
});

scene("a link that is new only after its # loads the page again, once", async (stage) => {
  const [server, rosa] = [await stage.server(), await stage.phone()];
  await rosa.arrive(server.origin, "Rosa");
  await rosa.sees("Hello, Rosa");
  await rosa.devtools.send("Page.enable");
  let reloads = 0;
  rosa.devtools.on("Page.frameRequestedNavigation", () => reloads++);
  await rosa.page.goto(server.hostLink);
  await rosa.page.waitForURL(`${server.origin}/`);
  await rosa.tap("Host a room");
  await rosa.button("Invite").waitFor();
  assert.equal(reloads, 1);
});

scene("two people share a tablet", async (stage) => {
  const [server, tablet] = [await stage.server(), await stage.phone()];
  await tablet.host(server.hostLink, "Rosa");
  await tablet.page.goto(server.origin);
  await tablet.tap("Switch player");
  await tablet.tap("Someone new");
  await tablet.type("Your name", "Miguel");
  await tablet.tap("Continue");
  await tablet.sees("Hello, Miguel");
  assert.equal(await tablet.button("Your table").count(), 0);
  await tablet.tap("Switch player");
  await tablet.tap("Rosa");
  await tablet.tap("Your table");
  await tablet.sees("Rosa’s room");
});

scene("a messenger's browser asks for its owner's seat, and gets that alone", async (stage) => {
  const { rosa, miguel, invite } = await stage.pair();
  const faces = async (phone: Phone) => (await phone.rack()).map(({ face }) => face).sort();
  const rack = await faces(miguel);
  await miguel.page.goto("about:blank");
  await rosa.until(".seat.away");
  const messenger = await stage.phone();
  await messenger.page.goto(`${invite}?fbclid=123`);
  await messenger.type("Your name", "Migue");
  await messenger.tap("Ask for the seat of Miguel");
  await rosa.tap("Give the seat");
  await messenger.until(".play.mine .tile");
  assert.deepEqual(await faces(messenger), rack);
});

scene("a request for a seat outlasts an outage", async (stage) => {
  const { server, rosa, miguel, invite } = await stage.pair();
  await miguel.page.goto("about:blank");
  await rosa.until(".seat.away");
  const messenger = await stage.phone();
  await messenger.page.goto(invite);
  await messenger.type("Your name", "Migue");
  await messenger.tap("Ask for the seat of Miguel");
  await rosa.sees("Give the seat");
  await server.kill();
  // Long enough for the page to give up what it has asked.
  await setTimeout(6000);
  await server.start();
  await rosa.page.reload();
  await rosa.tap("Give the seat");
  await messenger.until(".rack .tile");
});

scene("a guest with no password is told how to host, and joins by a code as it is typed", async (stage) => {
  const server = await stage.server();
  const [rosa, miguel] = [await stage.phone(), await stage.phone()];
  const invite = await rosa.host(server.hostLink, "Rosa");
  await miguel.arrive(server.origin, "Miguel");
  await miguel.tap("How to host");
  await miguel.type("The host link, or its password", "guess");
  await miguel.tap("Continue");
  await miguel.sees("That is not the password");
  for (const button of ["OK", "Close"]) await miguel.tap(button);

  await miguel.tap("Join a room");
  await miguel.type("Invite or room code", ` ${invite.slice(-6, -3).toLowerCase()}-${invite.slice(-3)}`);
  await miguel.tap("Continue");
  await miguel.sees("Rosa invites you to play");
  for (const button of ["Sit down", "Leave", "Leave"]) await miguel.tap(button);
  await miguel.sees("How to host");
});

scene("each failure has a plain message and a next step", async (stage) => {
  const { server, invite } = await stage.pair();
  const [zoe, line] = [await stage.phone(), await stage.line(server)];
  await zoe.page.goto(`${server.origin}/r/AAAAAA`);
  await zoe.sees("There is no room with that code");
  await zoe.page.goto(invite);
  await zoe.sees(/already begun|has begun/);
  await zoe.type("Your name", "Zoe");
  await zoe.tap("Just watch");
  await zoe.until(".play.rackless");

  line.blocksSockets = true;
  await zoe.page.goto(invite.replace(server.origin, line.origin));
  await zoe.sees("this network blocks the connection");
  await zoe.page.context().setOffline(true);
  await zoe.tap("Try again");
  await zoe.sees("There is no network");

  const old = await stage.phone({ locale: "es-MX" });
  await old.page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await old.page.goto(invite);
  await old.sees("Este navegador es demasiado antiguo");
});

scene("a name can be typed before the script has come, and keeps its field", async (stage) => {
  const [server, phone] = [await stage.server(), await stage.phone()];
  const held = new Promise<Route>((resolve) => phone.page.route("**/main-*.js", resolve));
  await phone.page.goto(server.origin, { waitUntil: "commit" });
  await phone.type("Your name", "Ro");
  await (await held).continue();
  await phone.button("Continue").waitFor();
  await phone.page.keyboard.type("sa\n");
  await phone.sees("Hello, Rosa");
});

scene("a name and a chat line stay text", async (stage) => {
  const server = await stage.server();
  const [rosa, zoe] = [await stage.phone(), await stage.phone()];
  await zoe.join(await rosa.host(server.hostLink, "<img src=x>{name}"), "Zoe");
  await zoe.sees("<img src=x>{name}’s room");
  await rosa.tap("Chat");
  await rosa.type("Your message", "<script>alert(1)</script>");
  await rosa.tap("Send");
  await zoe.tap("Chat");
  await zoe.sees("<script>alert(1)</script>");
});

scene("a browser that does not know the policy's word for WebAssembly is told that it is too old", async (stage) => {
  const [server, old] = [await stage.server(), await stage.phone()];
  await old.page.route(`${server.origin}/`, async (route) => {
    const response = await route.fetch();
    const policy = response.headers()["content-security-policy"]?.replace("'wasm-unsafe-eval'", "") ?? "";
    await route.fulfill({
      contentType: "text/html",
      headers: { "content-security-policy": policy },
      body: await response.text(),
    });
  });
  await old.page.goto(server.origin);
  await old.sees("This browser is too old");
  await old.page.close();
  old.faults.length = 0;
});

scene("on a shared tablet, a spectator who sits down does not get the last player's picture", async (stage) => {
  const [server, rosa, tablet] = [await stage.server(), await stage.phone(), await stage.phone()];
  const invite = await rosa.host(server.hostLink, "Rosa");
  await tablet.arrive(server.origin, "Ana");
  for (const button of ["Settings", "Kite", "Close", "Switch player", "Someone new"]) await tablet.tap(button);
  await tablet.type("Your name", "Beto");
  await tablet.tap("Continue");
  await tablet.sees("Hello, Beto");
  await tablet.page.goto(invite);
  for (const button of ["Just watch", "Sit down", /^Beto/]) await tablet.tap(button);
  await tablet.button("Kite").waitFor();
  for (const button of ["Close", "Chat", "Ha ha!"]) await tablet.tap(button);
  await rosa.tap(/^Chat/);
  await rosa.page.getByRole("log").getByText("Ha ha!").waitFor();
  await tablet.tap(/^Beto/);
  assert.equal(await tablet.button("Kite").getAttribute("aria-pressed"), "false");
});

scene("on an invite, a player can be switched back to, keeps their name, and can go home", async (stage) => {
  const [server, rosa, tablet] = [await stage.server(), await stage.phone(), await stage.phone()];
  const invite = await rosa.host(server.hostLink, "Rosa");
  await tablet.arrive(server.origin, "Ana");
  await tablet.page.goto(invite);
  for (const button of ["Switch player", "Someone new"]) await tablet.tap(button);
  await tablet.type("Your name", "Beto");
  for (const button of ["Switch player", "Ana", "Sit down"]) await tablet.tap(button);
  await rosa.button(/^Ana/).waitFor();

  const stranger = await stage.phone();
  await stranger.arrive(server.origin, "Zoe");
  await stranger.page.goto(invite);
  await stranger.tap("Back to the first screen");
  await stranger.sees("Hello, Zoe");
  assert.equal(stranger.page.url(), `${server.origin}/`);
});

scene("a name that is refused costs the player nothing", async (stage) => {
  const [server, rosa] = [await stage.server(), await stage.phone({ settings: { "0/puzzle/solved": "20000 61 9" } })];
  const run = () => rosa.evaluate(() => localStorage["0/puzzle/solved"]);
  await rosa.arrive(server.origin, "\u3164");
  await rosa.sees(/A name needs from 1 to 24/);
  await rosa.tap("OK");
  assert.equal(await run(), "20000 61 9");
  await rosa.type("Your name", "Rosa");
  await rosa.tap("Continue");
  await rosa.sees("Join a room");
  await rosa.tap("Settings");
  await rosa.page.locator("dialog[open] .field input").fill("\u3164");
  await rosa.tap("Close");
  await rosa.sees(/A name needs from 1 to 24/);
  await rosa.page.reload();
  await rosa.sees(/Rosa/);
  assert.equal(await run(), "20000 61 9");
});

scene("a command that waits is never sent as the next player", async (stage) => {
  const [server, tablet] = [await stage.server(), await stage.phone()];
  await tablet.arrive(server.hostLink, "Rosa");
  await tablet.tap("Switch player");
  await tablet.tap("Someone new");
  await tablet.type("Your name", "Miguel");
  await tablet.tap("Continue");
  await tablet.tap(/History/);
  await tablet.tap("Standings");
  await tablet.tap(/Remove my name from/);
  // As a slow phone takes two presses of the confirmation, the second after the first has been answered.
  const confirmation = await tablet.button("Remove my name").elementHandle();
  await tablet.tap("Remove my name");
  await tablet.sees("Your name");
  await confirmation?.dispatchEvent("click");
  await tablet.tap("Switch player");
  await tablet.tap("Rosa");
  await tablet.sees("Host a room");
  await tablet.page.reload();
  await tablet.sees("Host a room");
});
