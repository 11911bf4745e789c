import assert from "node:assert/strict";
import { scene } from "./kit/stage";

scene("a double tap saves house rules and does not delete them, and still steps a number twice", async (stage) => {
  const [server, rosa] = [await stage.server(), await stage.phone()];
  await rosa.host(server.hostLink, "Rosa");
  await rosa.doubleTap(rosa.button("All the options"), () => rosa.until("dialog[open]"));
  const rounds = rosa.page.getByRole("spinbutton", { name: "Rounds" });
  await rosa.doubleTap(rosa.button(/^More.*Rounds|Rounds.*more/i), () => rosa.sees(/5 rounds/));
  assert.equal(await rounds.inputValue(), "6");
  await rosa.type("A name for these house rules", "Ours");
  await rosa.doubleTap(rosa.button("Save"), () => rosa.sees("Delete Ours"));
  assert(await rosa.button("Delete Ours").isVisible());
});

scene("a double tap admits one applicant, and removes a member without replacing the link", async (stage) => {
  const server = await stage.server();
  const [rosa, miguel, zoe] = [await stage.phone(), await stage.phone(), await stage.phone()];
  await rosa.arrive(server.hostLink, "Rosa");
  await rosa.tap("Start a club");
  const link = await rosa.startClub("Los García");
  await rosa.tap(/settings/i);
  await rosa.tapOn(rosa.page.getByRole("switch"));
  await rosa.until("[role=switch][aria-checked=true]");
  await rosa.tap("Close");
  await miguel.arrive(link, "Miguel");
  await miguel.sees(/must let you in/);
  await zoe.arrive(link, "Zoe");
  const applicants = rosa.page.locator(".pressing");
  await applicants.nth(1).waitFor();
  await rosa.doubleTap(applicants.first().locator(".primary"), () => applicants.nth(1).waitFor({ state: "detached" }));
  assert.equal(await applicants.count(), 1);

  await rosa.tap("Members");
  await rosa.tapOn(rosa.page.getByRole("region", { name: "Miguel" }).getByRole("button", { name: "Remove" }));
  await rosa.sees(/will be out of the club/);
  await rosa.doubleTap(rosa.button("Remove"), () => rosa.button("Replace the link").waitFor());
  assert(await rosa.button("Replace the link").isVisible());
  for (const button of ["Cancel", "Close"]) await rosa.tap(button);
  assert.equal(await rosa.inviteLink(), link);
});
