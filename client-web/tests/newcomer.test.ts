// From a club's link to a first play, with only what is on the screen.

import assert from "node:assert/strict";
import { followHand } from "./kit/following";
import { facesOf } from "./kit/hands";
import type { Phone } from "./kit/phone";
import { type Stage, scene } from "./kit/stage";

const tablet = { viewport: { width: 820, height: 1180 } };

async function clubOfRosa(stage: Stage): Promise<[Phone, string]> {
  const rosa = await stage.phone();
  await rosa.arrive((await stage.server()).hostLink, "Rosa");
  await rosa.tap("Start a club");
  const link = await rosa.startClub("Familia");
  await rosa.tap("New table");
  return [rosa, link];
}

async function wordsOn(phone: Phone): Promise<number> {
  return (await phone.page.locator("main").innerText()).match(/[\p{L}\d]+/gu)?.length ?? 0;
}

async function tapTheBrightButton(phone: Phone): Promise<string> {
  const bright = phone.page.locator(".primary:enabled");
  assert.equal(await bright.count(), 1);
  const label = await bright.innerText();
  await phone.tapOn(bright);
  return label;
}

function colourOf(phone: Phone, place: string, name: string): Promise<string | null> {
  return phone.page.locator(place, { hasText: name }).locator(".avatar").getAttribute("style");
}

scene("a newcomer reads 50 words, taps the bright buttons, and opens by following the hand", async (stage) => {
  const [rosa, link] = await clubOfRosa(stage);
  const abuela = await stage.phone({ ...tablet, locale: "es-ES", settings: { "0/has_played": "" } });
  await abuela.page.goto(link);
  await abuela.sees("Familia");
  let words = await wordsOn(abuela);
  await abuela.pose("newcomer-1-link");
  await abuela.page.locator(".field input").fill("Abuela");
  await tapTheBrightButton(abuela);
  await abuela.sees("Rosa espera");
  words += await wordsOn(abuela);
  assert(words <= 50, `There are ${words} words to read.`);
  await abuela.pose("newcomer-2-club");
  for (const button of ["Aprender a jugar", "Salir"]) await abuela.tap(button);
  const colour = await colourOf(abuela, ".chair", "Rosa");
  assert.equal(await tapTheBrightButton(abuela), "Sentarme con Rosa");
  await abuela.sees("organiza la partida");
  await abuela.pose("newcomer-3-lobby");
  assert.equal(await colourOf(abuela, ".chair", "Rosa"), colour);

  await rosa.tap("Start the match");
  await rosa.until(".tile");
  assert.equal(await colourOf(abuela, ".seat", "Rosa"), colour);
  const pose = (move: number) => abuela.pose(`newcomer-4-move-${move}`);
  if ((await rosa.board()).mine) await rosa.draw();
  while ((await followHand(abuela, pose)) !== "Listo") await rosa.draw();
  await rosa.until(".play.mine .tile.changed");
  const own = (await colourOf(rosa, ".seat", "Abuela"))?.match(/--seat\d/)?.[0] ?? "none";
  assert.match((await rosa.page.locator(".tile.changed").first().getAttribute("style")) ?? "", new RegExp(own));
  await rosa.draw();
  await abuela.until(".play.mine");
  assert.equal(await abuela.page.locator(".hand, .pointing, .bar .primary").count(), 0);
});

scene("two lobbies of a club mention each other, and one party moves over", async (stage) => {
  const [rosa, link] = await clubOfRosa(stage);
  const miguel = await stage.phone();
  await miguel.arrive(link, "Miguel");
  await miguel.tap("New table");
  await rosa.sees("Miguel is waiting at another table");
  await miguel.sees("Rosa is waiting at another table");
  await miguel.page.reload();
  await miguel.sees("Rosa is waiting at another table");
  const [mover, stayer] = (await rosa.button(/^Sit down with/).count()) > 0 ? [rosa, miguel] : [miguel, rosa];
  assert.equal(await stayer.button(/^Sit down with/).count(), 0);
  await mover.doubleTap(mover.button(/^Sit down with/), async () => {});
  await stayer.tap("Start the match");
  await mover.until(".tile");
});

scene("one tap sorts, and the chat stays at hand beside the hint", async (stage) => {
  const { rosa, miguel } = await stage.pair();
  await rosa.tap("Menu");
  await rosa.tapOn(rosa.page.getByRole("switch", { name: "Allow hints" }));
  await rosa.tap("Chat");
  await rosa.type("Your message", "Hola");
  await rosa.tap("Send");
  await miguel.button("Hint").waitFor();
  await miguel.until(".bar .badge");
  await miguel.pose("hint-and-chat");
  await miguel.tap("Sort");
  const numbers =
    facesOf(await miguel.rack())
      .match(/\d+/g)
      ?.map(Number) ?? [];
  assert.deepEqual(
    numbers,
    [...numbers].sort((one, other) => one - other),
  );
});

scene("the rack's tiles are larger with the setting, and fill a small phone on its side", async (stage) => {
  const server = await stage.server();
  const begin = async (phone: Phone) => {
    await phone.arrive(server.hostLink, "Rosa");
    for (const button of ["Play the computer", "Start the match"]) await phone.tap(button);
    await phone.until(".play.mine .tile");
    return phone;
  };
  const width = async (phone: Phone) => (await phone.rack())[0]?.width ?? 0;
  const usual = await begin(await stage.phone(tablet));
  const large = await begin(await stage.phone({ ...tablet, settings: { large_tiles: "true" } }));
  assert((await width(large)) >= 1.2 * (await width(usual)));
  await large.pose("large-tablet");

  await usual.page.setViewportSize({ width: 568, height: 320 });
  while ((await usual.rack()).length < 22 && (await usual.draw()));
  await usual.pose("small-sideways");
  assert((await width(usual)) >= 26, `The tiles are ${await width(usual)} wide.`);
});
