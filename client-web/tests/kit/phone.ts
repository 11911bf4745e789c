// Someone with a phone, who acts only through touches and the keyboard.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import {
  type Browser,
  type BrowserContextOptions,
  type CDPSession,
  chromium,
  type Locator,
  type Page,
} from "playwright-core";
import { catalogueOf, catalogueTags } from "../../build/catalogues";
import { draftBestPlay, facesOf, type Hands, type Point, readBoard, type SeenBoard, type SeenTile } from "./hands";

export function launch(...flags: string[]): Promise<Browser> {
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: [...quiet, "--disable-gpu", "--no-proxy-server", ...flags] });
}

function inAnyLanguage(id: string): RegExp {
  return new RegExp(
    `^(${catalogueTags()
      .map((tag) => catalogueOf(tag)[id])
      .join("|")})$`,
  );
}

export interface PhoneOptions extends BrowserContextOptions {
  settings?: Record<string, string>;
}

export class Phone implements Hands {
  /** What the page has thrown, and what its content policy has stopped. */
  readonly faults: string[] = [];
  private opened = false;
  private lastTouch = { x: 0, y: 0, at: 0 };

  private constructor(
    readonly page: Page,
    readonly devtools: CDPSession,
  ) {
    page.on("pageerror", (error) => this.faults.push(error.stack ?? error.message));
    page.on("console", (line) => /Content Security Policy/.test(line.text()) && this.faults.push(line.text()));
  }

  static async open(browser: Browser, { settings = {}, ...options }: PhoneOptions = {}): Promise<Phone> {
    const phone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true, locale: "en-GB" };
    const context = await browser.newContext({
      ...phone,
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...options,
    });
    context.setDefaultTimeout(30_000);
    await context.addInitScript(
      (all) => {
        if (location.host) for (const [key, value] of Object.entries(all)) localStorage[key] ??= value;
      },
      { "0/quick_computer": "true", "0/has_played": "true", ...settings },
    );
    const page = await context.newPage();
    return new Phone(page, await context.newCDPSession(page));
  }

  /** Another tab of the same browser. */
  static async beside({ page: first }: Phone): Promise<Phone> {
    const page = await first.context().newPage();
    return new Phone(page, await first.context().newCDPSession(page));
  }

  /** With RUMMI_SHOTS set to a folder, it leaves a picture there. */
  async pose(name: string): Promise<void> {
    if (process.env.RUMMI_SHOTS) await this.page.screenshot({ path: `${process.env.RUMMI_SHOTS}/${name}.png` });
  }

  /** The one that can be reached: in the topmost panel, if any is open. */
  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true }).last();
  }

  tap(name: string | RegExp): Promise<void> {
    return this.tapOn(this.button(name));
  }

  /** As a tap of its own, and not the second of a double tap. */
  async tapOn(control: Locator): Promise<void> {
    await control.scrollIntoViewIfNeeded().catch(() => control.waitFor());
    const box = await control.boundingBox();
    await this.pauseNear(box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : this.lastTouch);
    await control.tap();
    this.lastTouch.at = Date.now();
  }

  /** Two taps that the page takes to be 150 ms apart, however long `between` takes. */
  async doubleTap(control: Locator, between: () => Promise<unknown>): Promise<void> {
    await control.scrollIntoViewIfNeeded();
    const box = await control.boundingBox();
    assert(box);
    const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    await this.pauseNear(point);
    const start = Date.now() / 1000;
    const tapAt = async (timestamp: number) => {
      await this.devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
      await this.devtools.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp: timestamp + 0.03,
      });
    };
    await tapAt(start);
    await between();
    await tapAt(start + 0.18);
    await setTimeout(450);
  }

  private async pauseNear({ x, y }: Point): Promise<void> {
    const last = this.lastTouch;
    if (Math.hypot(x - last.x, y - last.y) < 60) await setTimeout(Math.max(0, last.at + 420 - Date.now()));
    this.lastTouch = { x, y, at: Date.now() };
  }

  type(field: string, text: string): Promise<void> {
    return this.page.getByRole("textbox", { name: field, exact: true }).fill(text);
  }

  sees(text: string | RegExp): Promise<void> {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  async until(selector: string): Promise<void> {
    await this.page.locator(selector).first().waitFor({ state: "attached" });
  }

  evaluate<Result>(script: () => Result): Promise<Result> {
    return this.page.evaluate(script);
  }

  async touch(type: "touchStart" | "touchMove" | "touchEnd", ...points: Point[]): Promise<void> {
    const touchPoints = points.map(({ x, y }, id) => ({ x, y, id }));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async tapAt(point: Point): Promise<void> {
    await this.touch("touchStart", point);
    await this.touch("touchEnd");
  }

  /** Leaves the finger down, with the tile that rides above it over `to`. */
  async carry(from: Point, to: Point): Promise<void> {
    const away = { x: from.x, y: from.y - 30 };
    await Promise.all([this.touch("touchStart", from), this.touch("touchMove", away)]);
    const carried = await this.page.locator(".carried i").first().boundingBox();
    assert(carried);
    await this.touch("touchMove", { x: to.x, y: to.y + away.y - carried.y - carried.height / 2 });
  }

  async drag(from: Point, to: Point): Promise<void> {
    await this.carry(from, to);
    await this.touch("touchEnd");
  }

  press(key: string): Promise<void> {
    return this.page.locator(".tile").first().press(key);
  }

  board(): Promise<SeenBoard> {
    return this.evaluate(readBoard);
  }

  async rack(): Promise<SeenTile[]> {
    return (await this.board()).tiles.filter((tile) => tile.onRack);
  }

  async tile(face: string): Promise<SeenTile> {
    const { tiles } = await this.board();
    const found = tiles.filter((tile) => tile.face === face).at(-1);
    assert(found, `There is no ${face}.`);
    return found;
  }

  /** The sets and the rack, as they lie. */
  async tiles(): Promise<string> {
    return `${(await this.board()).sets.map(facesOf).join(" | ")} / ${facesOf(await this.rack())}`;
  }

  async feltCentre(): Promise<Point> {
    const box = await this.page.locator(".felt").boundingBox();
    assert(box);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async arrive(link: string, name: string): Promise<void> {
    await this.page.goto(link);
    // Where only the part after the # was new, the page is about to load itself again.
    if (link.includes("#")) await this.page.waitForURL(({ hash }) => hash === "");
    await this.page.locator(".field input").fill(name);
    await this.tapOn(this.page.locator("[type=submit]"));
  }

  /** From the host's link to a lobby. It gives the invite. */
  async host(link: string, name: string): Promise<string> {
    await this.arrive(link, name);
    await this.tap(inAnyLanguage("home.host"));
    return this.inviteLink();
  }

  /** Of the lobby or the club that is on show. */
  async inviteLink(): Promise<string> {
    await this.tap(inAnyLanguage("club.invite"));
    const link = await this.page.locator("dialog[open] input[readonly]").inputValue();
    await this.tap(inAnyLanguage("action.close"));
    return link;
  }

  async join(invite: string, name: string): Promise<void> {
    await this.arrive(invite, name);
    await this.until(".page.wide, .play");
  }

  /** From the panel that asks for its name. It gives the club's link. */
  async startClub(name: string): Promise<string> {
    await this.page.locator("dialog[open] .field input").fill(name);
    await this.tapOn(this.page.locator("dialog[open] [type=submit]"));
    return this.inviteLink();
  }

  async setOption(title: string, value: number): Promise<void> {
    await this.tap("All the options");
    await this.page.getByRole("spinbutton", { name: title }).fill(String(value));
    await this.page.keyboard.press("Tab");
    await this.tap("Close");
  }

  /** Waits for its turn, and draws. It gives false, and does nothing, once the round's result is on show. */
  async draw(): Promise<boolean> {
    await this.until(".play.mine, .results");
    const { mine } = await this.board();
    if (mine) await this.endTurn(false);
    return mine;
  }

  /** One who has just come back finds out from the prompt whether they have opened. */
  async playTurn(returning = false): Promise<void> {
    if (returning) this.opened = (await this.page.locator(".prompt b").getByText(/open/i).count()) === 0;
    const laid = await draftBestPlay(this, this.opened);
    this.opened ||= laid;
    await this.endTurn(laid);
  }

  private async endTurn(laid: boolean): Promise<void> {
    // The computer may answer so fast that the turn is never seen to be another's.
    const ended = await this.page.evaluateHandle(() => ({
      promise: new Promise((resolve) => {
        const observer = new MutationObserver(
          () => document.querySelector(".play.mine") || resolve(observer.disconnect()),
        );
        observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
      }),
    }));
    await this.tapOn(this.page.locator(".bar > .main").nth(laid ? 1 : 0));
    const late = setTimeout(30_000, "The turn did not end.", { ref: false });
    assert.equal(await Promise.race([ended.evaluate(({ promise }) => promise), late]), undefined);
  }

  /** Plays each of its turns until the round's result is on show. */
  async playRound(): Promise<void> {
    this.opened = false;
    await this.until(".play");
    for (;;) {
      await this.until(".play.mine, .results");
      if (!(await this.board()).mine) return;
      await this.playTurn();
    }
  }

  /** Until its service worker has kept that version of the page; by default the one on show. */
  async keepsPage(version?: string): Promise<void> {
    const isKept = async (wanted?: string) => {
      const name = (await caches.keys()).find((each) =>
        each.endsWith(wanted ?? document.documentElement.dataset.version ?? ""),
      );
      const urls = name ? (await (await caches.open(name)).keys()).map(({ url }) => url) : [];
      return navigator.serviceWorker.controller?.state === "activated" && urls.some((url) => url.endsWith("/"));
    };
    for (let looks = 0; !(await this.page.evaluate(isKept, version)); looks++) {
      assert(looks < 300, "The page has not been kept.");
      await setTimeout(100);
    }
  }

  /** As when it is locked, or another app is opened. */
  async setHidden(hidden: boolean): Promise<void> {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
}
