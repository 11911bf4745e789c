// One player on several devices, and several players on one.

import assert from "node:assert/strict";
import type { Phone } from "./kit/phone";
import { scene } from "./kit/stage";

async function addPlayer(tablet: Phone, name: string): Promise<void> {
  for (const button of ["Switch player", "Someone new"]) await tablet.tap(button);
  await tablet.type("Your name", name);
  await tablet.tap("Continue");
  await tablet.sees(`Hello, ${name}`);
}

scene("a new name reaches the other device, which is listed and can be signed out", async (stage) => {
  const [server, phone] = [await stage.server(), await stage.phone()];
  const tablet = await stage.phone({ userAgent: "Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X) Safari/604.1" });
  await phone.arrive(server.origin, "Rosa");
  for (const button of ["Settings", "Use another device", "Get a link for my other device"]) await phone.tap(button);
  await tablet.page.goto(await phone.page.getByRole("textbox", { name: "Your link" }).inputValue());
  const secondTab = await phone.page.context().newPage();
  await secondTab.goto(server.origin);
  await secondTab.getByText("Host a room").or(secondTab.getByText("How to host")).waitFor();
  await phone.page.bringToFront();
  await tablet.tap("Continue as Rosa");
  await tablet.tap("Settings");
  await tablet.page.locator("dialog[open] .field input").fill("Abuela");
  await tablet.tap("Close");
  await phone.tap("Close");
  await phone.sees("Hello, Abuela");
  await secondTab.getByText("Hello, Abuela").waitFor();
  await phone.page.reload();
  for (const button of ["Settings", "Use another device"]) await phone.tap(button);
  await phone.sees("iPad");
  await tablet.sees("Hello, Abuela");
  await phone.tap("Sign out");
  await phone.page.getByRole("alertdialog").getByRole("button", { name: "Sign out" }).click({ delay: 400 });
  await tablet.sees("This device has been signed out");
});

scene("each player of a tablet has their own language and text size, and each tab keeps its player", async (stage) => {
  const [server, tablet] = [await stage.server(), await stage.phone({ settings: { large_tiles: "true" } })];
  const isLarge = () => tablet.evaluate(() => document.documentElement.classList.contains("large"));
  await tablet.arrive(server.origin, "Rosa");
  await addPlayer(tablet, "Miguel");
  assert.equal(await isLarge(), false);
  await tablet.tap("Settings");
  await tablet.page.getByLabel("Language").selectOption("Español (España)");
  for (const button of ["Cerrar", "Cambiar de persona", "Rosa"]) await tablet.tap(button);
  await tablet.sees("Hello, Rosa");
  assert.equal(await isLarge(), true);

  const other = await tablet.page.context().newPage();
  await other.goto(server.origin);
  await other.getByRole("button", { name: "Switch player" }).click();
  await other.getByRole("button", { name: "Miguel", exact: true }).click({ delay: 400 });
  await other.getByText("Hola, Miguel").waitFor();
  await tablet.page.reload();
  await tablet.sees("Hello, Rosa");
});

scene("another name on an invite is someone new, unless its owner says that it is theirs", async (stage) => {
  const [server, rosa, tablet] = [await stage.server(), await stage.phone(), await stage.phone()];
  const invite = await rosa.host(server.hostLink, "Rosa");
  await tablet.arrive(server.hostLink, "Abuelo");
  await tablet.sees("Host a room");
  await tablet.page.goto(invite);
  await tablet.type("Your name", "Lucía");
  for (const button of ["Sit down", "Yes, I am not Abuelo"]) await tablet.tap(button);
  await rosa.button(/^Lucía/).waitFor();
  await tablet.page.goto(server.origin);
  await tablet.sees("How to host");

  for (const button of ["Rosa", "Switch player", "Abuelo"]) await tablet.tap(button);
  await rosa.button(/^Lucía/).waitFor({ state: "detached" });
  await tablet.page.waitForFunction(() => document.querySelector<HTMLInputElement>(".field input")?.value === "Abuelo");
  await tablet.type("Your name", "Pepe");
  for (const button of ["Sit down", "I am Abuelo: change my name"]) await tablet.tap(button);
  await rosa.button(/^Pepe/).waitFor();
});

scene("a player can be removed from a tablet", async (stage) => {
  const [server, tablet] = [await stage.server(), await stage.phone()];
  await tablet.arrive(server.origin, "Rosa");
  await addPlayer(tablet, "Miguel");
  for (const button of ["Switch player", "Remove Rosa from this device", "Remove"]) await tablet.tap(button);
  await tablet.button("Rosa").waitFor({ state: "detached" });
  for (const button of ["Remove Miguel from this device", "Remove", "Close"]) await tablet.tap(button);
  await tablet.page.reload();
  await tablet.type("Your name", "Zoe");
  await tablet.tap("Continue");
  await tablet.tap("Switch player");
  await tablet.button("Zoe").waitFor();
  assert.equal(await tablet.button(/^Remove/).count(), 1);
});

scene("someone who comes to a lobby again from another browser gets their own seat", async (stage) => {
  const [server, rosa] = [await stage.server(), await stage.phone()];
  const [messenger, safari] = [await stage.phone(), await stage.phone()];
  const invite = await rosa.host(server.hostLink, "Rosa");
  await messenger.join(invite, "Miguel");
  await safari.page.goto(invite);
  await safari.type("Your name", "miguel");
  await safari.tap("That is me");
  await safari.sees("That seat is still open in another browser");
  await messenger.page.goto("about:blank");
  await safari.sees("Rosa has been asked");
  await rosa.sees("miguel asks to go on from another browser");
  await rosa.tap("Give the seat");
  await safari.sees("Rosa’s room");

  await messenger.page.goto(invite);
  await messenger.tap("Take my seat back");
  await messenger.sees("Rosa’s room");
  await safari.sees("has come back and taken it");
});

scene("an old phone that wakes leaves the seat to the one in use", async (stage) => {
  const [server, phone, tablet] = [await stage.server(), await stage.phone(), await stage.phone()];
  const invite = await phone.host(server.hostLink, "Rosa");
  for (const button of ["Settings", "Use another device", "Get a link for my other device"]) await phone.tap(button);
  const link = await phone.page.getByRole("textbox", { name: "Your link" }).inputValue();
  await phone.page.goto("about:blank");
  await tablet.page.goto(link);
  for (const button of ["Continue as Rosa", "Your table"]) await tablet.tap(button);
  await tablet.sees("Rosa’s room");
  await phone.page.goto(invite);
  await phone.button("Play here instead").waitFor();
  await tablet.sees("Rosa’s room");
  await phone.tap("Play here instead");
  await tablet.button("Play here instead").waitFor();
});
