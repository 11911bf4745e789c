// A newcomer, who does only what the hand shows.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import type { Point } from "./hands";
import type { Phone } from "./phone";

async function middleOf(phone: Phone, selector: string): Promise<Point> {
  const box = await phone.page.locator(selector).boundingBox();
  assert(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Makes each move that is shown, and then presses the button that is pointed at. It gives that button's label. */
export async function followHand(phone: Phone, beforeEach = async (_move: number): Promise<unknown> => undefined) {
  for (let move = 1; ; move++) {
    assert(move < 20, "The hand goes round in circles.");
    await phone.until(".hand, .pointing");
    await beforeEach(move);
    if ((await phone.page.locator(".pointing").count()) > 0) break;
    const [from, to] = [await middleOf(phone, ".hand .source"), await middleOf(phone, ".hand b:not(.source)")];
    if ((await phone.page.locator(".hand .rests").count()) > 0) {
      await phone.touch("touchStart", from);
      await phone.until('.tile[aria-pressed="true"]');
      await phone.touch("touchEnd");
      await setTimeout(420);
      await phone.tapAt(to);
    } else {
      await phone.drag(from, to);
    }
  }
  const button = phone.page.locator(".button", { has: phone.page.locator(".pointing") });
  const label = await button.innerText();
  await phone.tapOn(button);
  return label;
}
