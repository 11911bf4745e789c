// The page with no server: matches on the device, the plain files, and upgrades.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { catalogueTags } from "../build/catalogues";
import { Phone } from "./kit/phone";
import { program } from "./kit/server";
import { type Stage, scene } from "./kit/stage";
import { nextVersion, upgrade } from "./kit/versions";

const withWorker = { serviceWorkers: "allow" } as const;

async function startAgainstComputer(phone: Phone): Promise<void> {
  await phone.tap("Play the computer");
  await phone.setOption("Rounds", 1);
  await phone.tap("Start the match");
  await phone.until(".play.mine");
}

/** The deal's random numbers become those of game::SeededRandom. */
function seedDeals(seed: number): void {
  let state = BigInt(seed);
  const real = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Uint32Array)) return real(array);
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    let mixed = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = BigInt.asUintN(64, (mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    mixed ^= mixed >> 31n;
    array.set([Number(mixed >> 32n), Number(mixed & 0xffffffffn)]);
    return array;
  };
}

async function keptPage(stage: Stage, settings = {}) {
  const [server, phone] = [await stage.server(), await stage.phone({ ...withWorker, settings })];
  const line = await stage.line(server);
  line.hidesCaches = true;
  await phone.arrive(server.hostLink.replace(server.origin, line.origin), "Rosa");
  await phone.button("Host a room").waitFor();
  await phone.keepsPage();
  return { server, phone, line };
}

scene("a match with the server stopped is the same as natively, and joins its history once", async (stage) => {
  const { server, phone, line } = await keptPage(stage, { "0/level": "expert" });
  await server.kill();
  await phone.page.addInitScript(seedDeals, 27);
  await phone.page.goto(line.origin);
  await phone.sees(/comes back by itself/);
  await startAgainstComputer(phone);
  await phone.draw();
  await phone.until(".play.mine");
  const before = await phone.tiles();
  await phone.page.reload();
  await phone.until(".play.mine .tile");
  assert.equal(await phone.tiles(), before);
  await phone.page.goto("about:blank");
  await phone.page.goto(line.origin);
  await phone.tap("Go on against the computer");
  while (await phone.draw());
  for (const button of ["Review", "Watch the replay"]) await phone.tap(button);
  await phone.until(".tile");
  for (const button of ["Back", "Back", "Leave", "History"]) await phone.tap(button);
  await phone.tapOn(phone.page.locator(".cards .button"));
  await phone.sees("Only this device has this match.");
  await phone.tap("Back");

  await server.start();
  await phone.button(/All listed/).waitFor();
  assert.equal(await phone.page.locator(".cards .button").count(), 1);
  await phone.page.reload();
  await phone.button(/All listed/).waitFor();
  const [record, ...others] = server.exported();
  assert.deepEqual([record?.origin, others], ["device", []]);
  assert.deepEqual(
    record?.rounds,
    JSON.parse(execFileSync(program("../tests/own_match"), ["27"], { encoding: "utf8" })).rounds,
  );
});

scene("the tutorial, the rule book and puzzles open with no network", async (stage) => {
  const { phone, line } = await keptPage(stage);
  line.refuses = true;
  line.goSilent();
  for (const [button, shown] of [
    ["Learn to play", ".tile"],
    ["Today’s puzzle", ".tile"],
    ["Rule book", ".on-felt"],
  ] as const) {
    await phone.page.goto("about:blank");
    await phone.page.goto(line.origin);
    await phone.tap(button);
    await phone.until(shown);
  }
});

for (const hears of [true, false]) {
  scene(
    `a second tab takes a match over, and the first cannot fork it if it ${hears ? "is" : "is not"} told`,
    async (stage) => {
      const [server, first] = [await stage.server(), await stage.phone()];
      if (!hears) await first.page.addInitScript(() => Reflect.deleteProperty(window, "BroadcastChannel"));
      await first.arrive(server.origin, "Rosa");
      await startAgainstComputer(first);
      const second = await Phone.beside(first);
      await second.page.goto(server.origin);
      await second.tap("Go on against the computer");
      await second.draw();
      await second.draw();
      await second.until(".play.mine");
      if (!hears) await first.tap("Draw a tile");
      await first.tap("Play here instead");
      await first.until(".play.mine .tile");
      assert.equal((await first.rack()).length, 16);
    },
  );
}

scene("storage that is refused is said, and the match goes on only by choice", async (stage) => {
  const [server, phone] = [await stage.server(), await stage.phone()];
  await phone.arrive(server.origin, "Rosa");
  await startAgainstComputer(phone);
  await phone.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await phone.tap("Draw a tile");
  await phone.sees(/its storage is full/);
  assert.equal((await phone.rack()).length, 14);
  await phone.tap("Play without saving");
  await phone.until(".rack .tile:nth-of-type(15)");
});

scene("a match on a shared tablet goes to the history of whoever played it", async (stage) => {
  const [server, tablet] = [await stage.server(), await stage.phone()];
  await tablet.arrive(server.origin, "Rosa");
  await startAgainstComputer(tablet);
  while (await tablet.draw());
  for (const button of ["Leave", "Switch player", "Someone new"]) await tablet.tap(button);
  await tablet.type("Your name", "Miguel");
  await tablet.tap("Continue");
  await tablet.button("How to host").waitFor();
  await tablet.page.goto(server.hostLink);
  await tablet.button("Host a room").waitFor();
  await tablet.tap("History");
  await tablet.until(".quiet.centred");
  assert.equal(await tablet.page.locator(".cards .button").count(), 0);
  // Rosa has never sat in a room, so the server does not take hers yet.
  assert.deepEqual(server.exported(), []);
  for (const button of ["Back", "Switch player", "Rosa"]) await tablet.tap(button);
  await tablet.sees("Hello, Rosa");
  await tablet.page.goto(server.hostLink);
  await tablet.button("Host a room").waitFor();
  await tablet.tap("History");
  await tablet.button(/All listed/).waitFor();
  assert.match(server.order("export"), /^[^\n]*"Rosa"[^\n]*\n$/);
});

scene("a match stays on the device when the server no longer knows its player", async (stage) => {
  const [server, phone] = [await stage.server(), await stage.phone()];
  await phone.arrive(server.origin, "Rosa");
  await startAgainstComputer(phone);
  await phone.draw();
  await phone.until(".play.mine");
  await phone.page.goto("about:blank");
  await server.kill();
  for (const name of readdirSync(server.data)) rmSync(`${server.data}/${name}`, { recursive: true });
  await server.start();
  await phone.page.goto(server.origin);
  await phone.tap("OK");
  await phone.arrive(server.origin, "Rosa");
  await phone.tap("Go on against the computer");
  await phone.until(".play.mine .tile");
  assert.equal((await phone.rack()).length, 15);
});

scene("an upgrade that cannot be kept is still shown, and the old version opens with no network", async (stage) => {
  const { server, phone, line } = await keptPage(stage);
  line.drops = /study-/;
  await upgrade(server);
  await phone.until(`[data-version="${nextVersion}"]`);
  await server.kill();
  await phone.page.goto("about:blank");
  await phone.page.goto(line.origin);
  await startAgainstComputer(phone);
});

scene("three people pass a tablet round, and each finds their own rack as they left it", async (stage) => {
  const [server, tablet] = [await stage.server(), await stage.phone()];
  await tablet.arrive(server.origin, "Rosa");
  for (const button of ["Pass and play", "Add a player"]) await tablet.tap(button);
  await tablet.type("Player 2", "Miguel");
  await tablet.type("Player 3", "miguel ");
  await tablet.tap("Continue");
  await tablet.sees("Give each player a different name.");
  await tablet.type("Player 3", "Lola");
  for (const button of ["Continue", "Start the match"]) await tablet.tap(button);
  const racks = new Map<string, string[]>();
  for (let turn = 0; turn < 6; turn++) {
    if (turn === 4) await tablet.page.reload();
    const who = String(await tablet.button(/^I am /).textContent());
    assert.deepEqual(await tablet.rack(), []);
    await tablet.tap(who);
    await tablet.until(".play.mine .tile");
    const faces = (await tablet.rack()).map(({ face }) => face);
    assert.equal(faces.length, turn < 3 ? 14 : 15);
    assert((racks.get(who) ?? []).every((face) => faces.includes(face)));
    racks.set(who, faces);
    await tablet.draw();
  }
  assert.equal(racks.size, 3);
});

scene(
  "the plain files play in a subfolder, in the browser's language, and open an invite on its server",
  async (stage) => {
    const [host, phone] = [await stage.staticHost(), await stage.phone({ ...withWorker, locale: "es-ES" })];
    await phone.arrive(host.address, "Abuela");
    await phone.keepsPage();
    for (const button of ["Jugar con el ordenador", "Empezar la partida"]) await phone.tap(button);
    await phone.draw();
    host.upgraded = true;
    await phone.page.goto("about:blank");
    await phone.page.goto(host.address);
    await phone.until(`[data-version="${nextVersion}"]`);
    assert.deepEqual(
      host.asked.filter((path) => !path.startsWith("/games/rummi/")),
      [],
    );
    const languages = host.asked.flatMap((path) => /assets\/([\w-]+)-\w+\.js$/.exec(path)?.[1] ?? []);
    assert.deepEqual([...new Set(languages.filter((name) => catalogueTags().includes(name)))], ["es-ES"]);
    const { address } = host;
    host.close();
    await phone.page.goto(address);
    await phone.tap("Seguir con el ordenador");
    await phone.until(".play.mine .tile");
    assert.equal((await phone.rack()).length, 15);

    const invite = await (await stage.phone()).host((await stage.server()).hostLink, "Rosa");
    await phone.page.goto("about:blank");
    await phone.page.goto(address);
    await phone.tap("Jugar con tu gente");
    await phone.page.locator(".field input").fill(invite);
    for (const button of ["Continuar", "Abrirla"]) await phone.tap(button);
    await phone.page.waitForURL(invite);
  },
);

for (const open of [true, false]) {
  scene(
    `an upgrade under ${open ? "an open" : "a closed"} page leaves the new version whole, with its match`,
    async (stage) => {
      const { server, phone, line } = await keptPage(stage);
      await startAgainstComputer(phone);
      await phone.draw();
      await phone.until(".play.mine");
      if (!open) await phone.page.goto("about:blank");
      await upgrade(server);
      if (open) {
        await phone.keepsPage(nextVersion);
        // The server no longer has this version's files.
        for (const button of ["Menu", "Rule book"]) await phone.tap(button);
        await phone.until(".on-felt");
        for (const button of ["Close", "Menu", "Step out"]) await phone.tap(button);
      } else {
        await phone.page.goto(line.origin);
      }
      await phone.until(`[data-version="${nextVersion}"]`);
      await server.kill();
      await phone.page.reload();
      await phone.until(`[data-version="${nextVersion}"]`);
      await phone.tap("Go on against the computer");
      await phone.draw();
      await phone.until(".play.mine");
      assert.equal((await phone.rack()).length, 16);
    },
  );
}
