// Looks at whatever is on show, at every size that is promised.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import axe from "axe-core";
import type { Phone } from "./phone";

type Size = readonly [width: number, height: number, percentOfText: number];

/** Where the words around a board have least room. */
export const smallSizes: Size[] = [
  [320, 568, 100],
  [360, 640, 100],
  [568, 320, 100],
  [844, 390, 100],
  [390, 664, 100],
];

/** The last is the usual phone, with its text twice as large. */
const allSizes: Size[] = [
  [320, 568, 100],
  [844, 390, 100],
  [820, 1180, 100],
  [1440, 900, 100],
  [390, 664, 200],
  [390, 664, 100],
];

/** It runs in the page, and names what is cut off or too small to press. */
function findFlaws(): string[] {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const flaws: string[] = [];
  const holds = (outer: DOMRect, inner: DOMRect, upright: boolean) =>
    inner.left >= outer.left - 2 &&
    inner.right <= outer.right + 2 &&
    (!upright || (inner.top >= outer.top - 5 && inner.bottom <= outer.bottom + 5));
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const scrolls = (element: Element) => element.closest(".scrolls, .front, .side, .notes") !== null;

  // Around a board nobody looks for words that have to be scrolled to.
  const isHiddenIn = (box: Element | null, ink: DOMRect): boolean => {
    if (!box || box === document.body) return false;
    const { overflowX, overflowY } = getComputedStyle(box);
    const mayScroll = overflowY === "auto" && (!box.closest(".play") || box.matches(".side, dialog *"));
    const clips = overflowX !== "visible" || overflowY !== "visible";
    return (
      !mayScroll && ((clips && !holds(box.getBoundingClientRect(), ink, true)) || isHiddenIn(box.parentElement, ink))
    );
  };

  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement as HTMLElement;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const ink = range.getBoundingClientRect();
    // A name at a seat may end in an ellipsis.
    if (ink.width === 0 || parent.closest(".unseen, .name, .status,  .badge, .bubble")) continue;
    const frame =
      parent
        .closest(".button, .seat, .prompt, .strip, .top, .felt, .gathering, .step, .card, .sheet")
        ?.getBoundingClientRect() ?? screen;
    const upright = !scrolls(parent);
    if (
      !holds(frame, ink, upright || parent.closest(".button") !== null) ||
      !holds(screen, ink, upright) ||
      isHiddenIn(parent, ink)
    )
      flaws.push(`"${texts.currentNode.textContent?.slice(0, 30)}" is cut off`);
  }
  for (const control of top.querySelectorAll<HTMLElement>("button:not(.tile, .new-set), input")) {
    const box = control.getBoundingClientRect();
    const name = control.ariaLabel ?? control.textContent;
    if (box.width > 0 && Math.min(box.width, box.height) < 43.5) flaws.push(`"${name}" is too small`);
    if (box.width > 0 && !holds(screen, box, !scrolls(control))) flaws.push(`"${name}" is off the screen`);
  }
  for (const tile of top.querySelectorAll(".play:not(.zoomed) .tile")) {
    const area = (tile.parentElement as HTMLElement).getBoundingClientRect();
    if (!holds(area, new DOMRect(...middleOf(tile)), true)) flaws.push(`${tile.ariaLabel} is outside its area`);
  }
  function middleOf(tile: Element): [number, number, number, number] {
    const { x, y, width, height } = tile.getBoundingClientRect();
    return [x, y + 6, width, height - 6];
  }
  return flaws;
}

/** Gives all that is cut off or too small. With RUMMI_SHOTS set to a folder, it leaves a picture of each size there. */
export async function inspectSizes({ page }: Phone, name: string, sizes: Size[]): Promise<string[]> {
  const flaws: string[] = [];
  await page.bringToFront();
  for (const [width, height, percent] of sizes) {
    await page.setViewportSize({ width, height });
    const drawn = page.evaluate(async (size) => {
      document.documentElement.style.fontSize = size === 100 ? "" : `${size}%`;
      for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
      return true;
    }, percent);
    // Nothing else limits that wait. A screenshot forces a frame, and fails if the page is stuck.
    for (let tries = 0; !(await Promise.race([drawn, setTimeout(5000, false, { ref: false })])); tries++) {
      assert(tries < 6, `${name} draws no frames`);
      await page.screenshot();
    }
    const label = `${name}-${width}${percent === 100 ? "" : "-large"}`;
    flaws.push(...(await page.evaluate(findFlaws)).map((flaw) => `${label}: ${flaw}`));
    if (process.env.RUMMI_SHOTS) await page.screenshot({ path: `${process.env.RUMMI_SHOTS}/${label}.png` });
  }
  return flaws;
}

/** Gives every flaw, in every size. */
export async function inspect(phone: Phone, name: string): Promise<string[]> {
  const { page } = phone;
  const flaws = await inspectSizes(phone, name, allSizes);
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  return [...flaws, ...violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0]?.html.slice(0, 90)}`)];
}
