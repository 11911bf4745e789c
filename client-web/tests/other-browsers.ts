// A round on a server and one on the device, in Firefox and in WebKitGTK, by mouse. WebKitGTK needs a display.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { type Driver, startFirefox, startWebKit } from "./kit/drivers";
import { draftBestPlay, type Hands, type Point, readBoard } from "./kit/hands";
import { scene } from "./kit/stage";

class Mouse implements Hands {
  constructor(private readonly driver: Driver) {}

  evaluate<Result>(script: (() => Result) | string): Promise<Result> {
    return this.driver.evaluate(typeof script === "string" ? script : `(${script})()`) as Promise<Result>;
  }

  async drag(from: Point, to: Point): Promise<void> {
    const move = ({ x, y }: Point) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 });
    const way = from === to ? [] : [move({ x: from.x, y: from.y - 30 }), move(to)];
    const actions = [move(from), { type: "pointerDown", button: 0 }, ...way, { type: "pointerUp", button: 0 }];
    await this.driver.act([{ type: "pointer", id: "mouse", actions: [...actions, { type: "pause", duration: 30 }] }]);
  }

  async press(text: string): Promise<void> {
    const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await this.driver.act([{ type: "key", id: "keys", actions }]);
  }

  tapAt(point: Point): Promise<void> {
    return this.drag(point, point);
  }

  async find(selector: string, text = ""): Promise<Point> {
    const script = `[...document.querySelectorAll(${JSON.stringify(selector)})]
      .filter((each) => each.textContent.startsWith(${JSON.stringify(text)})).map((each) => each.getBoundingClientRect())
      .map((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 }))[0] ?? null`;
    for (let tries = 0; tries < 600; tries++) {
      const found = await this.evaluate<Point | null>(script);
      if (found) return found;
      await setTimeout(50);
    }
    throw new Error(`There is no ${selector} ${text}.`);
  }

  /** After a pause, so that it is not the second of a double click. */
  async click(text: string): Promise<void> {
    await setTimeout(500);
    await this.tapAt(await this.find("button:enabled", text));
  }
}

async function playRound(driver: Driver, picture: string): Promise<void> {
  const mouse = new Mouse(driver);
  let plays = 0;
  for (;;) {
    await mouse.find(".play.mine .tile, .results");
    if (!(await mouse.evaluate(readBoard)).mine) break;
    const laid = await draftBestPlay(mouse, plays > 0);
    if (laid && ++plays === 3 && process.env.RUMMI_SHOTS)
      writeFileSync(`${process.env.RUMMI_SHOTS}/${picture}.png`, await driver.screenshot(), "base64");
    await mouse.tapAt(await mouse.find(laid ? ".bar > .main:last-child.primary" : ".bar > .main"));
    await setTimeout(300);
  }
  assert(plays > 0);
}

const places = [
  { place: "a server", buttons: ["Host a room", "Add a computer player"], result: ["small", "Deal checked"] },
  { place: "the device", buttons: ["Play the computer"], result: ["button", "I’m ready"] },
] as const;

for (const [name, start] of [
  ["Firefox", startFirefox],
  ["WebKitGTK", startWebKit],
] as const) {
  for (const { place, buttons, result } of places) {
    scene(`a round in ${name}, on ${place}`, async (stage) => {
      const server = await stage.server();
      const driver = await start();
      try {
        const mouse = new Mouse(driver);
        await driver.open(server.hostLink);
        await mouse.tapAt(await mouse.find(".front:not(.early) input"));
        await mouse.evaluate('localStorage["0/quick_computer"] = "true"');
        await mouse.press("Rosa");
        for (const button of ["Continue", ...buttons, "Start the match"]) await mouse.click(button);
        await playRound(driver, `${name} on ${place}`);
        await mouse.find(result[0], result[1]);
      } finally {
        driver.close();
      }
    });
  }
}
