// What each test starts with: one Chromium for its file, and a server and phones of its own.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Line } from "./line";
import { launch, Phone, type PhoneOptions } from "./phone";
import { PushService } from "./push-service";
import { Server } from "./server";
import { StaticHost } from "./versions";

let browser: ReturnType<typeof launch> | undefined;
after(async () => (await browser)?.close());

export class Stage {
  readonly phones: Phone[] = [];
  private readonly opened: { close(): unknown }[] = [];

  async server(flags: string[] = [], host?: string, prepare?: (data: string) => void): Promise<Server> {
    const server = new Server(flags, host);
    prepare?.(server.data);
    this.opened.push(server);
    return server.start();
  }

  async line(server: Server): Promise<Line> {
    const line = new Line(server.origin);
    this.opened.push(line);
    return line.open();
  }

  async staticHost(): Promise<StaticHost> {
    const host = new StaticHost();
    this.opened.push(host);
    return host.open();
  }

  async pushService(): Promise<PushService> {
    const service = new PushService();
    this.opened.push(service);
    return service.open();
  }

  async phone(options?: PhoneOptions): Promise<Phone> {
    browser ??= launch();
    const phone = await Phone.open(await browser, options);
    this.phones.push(phone);
    this.opened.push(phone.page.context());
    return phone;
  }

  /** Rosa has begun a match with Miguel, whose phone is on a line that can be cut. */
  async pair(options?: PhoneOptions) {
    const server = await this.server();
    const [rosa, miguel, line] = [await this.phone(options), await this.phone(options), await this.line(server)];
    const invite = await rosa.host(server.hostLink, "Rosa");
    await miguel.join(invite.replace(server.origin, line.origin), "Miguel");
    await rosa.tap("Start the match");
    await Promise.all([rosa.until(".tile"), miguel.until(".tile")]);
    if ((await rosa.board()).mine) await rosa.tap("Draw a tile");
    await miguel.until(".play.mine");
    return { server, rosa, miguel, line, invite };
  }

  async close(): Promise<void> {
    for (const each of this.opened.reverse()) await each.close();
  }
}

/** With RUMMI_SHOTS set to a folder, one that fails leaves a picture of each phone there. */
export function scene(title: string, body: (stage: Stage) => Promise<void>): void {
  test(title, async () => {
    const stage = new Stage();
    try {
      await body(stage);
    } catch (failure) {
      const folder = process.env.RUMMI_SHOTS;
      for (const [at, { page }] of folder ? stage.phones.entries() : [])
        await page
          .screenshot({ path: `${folder}/failed-${title.replace(/\W+/g, "-").slice(0, 30)}-${at}.png` })
          .catch(() => {});
      throw failure;
    } finally {
      await stage.close();
      assert.deepEqual(
        stage.phones.flatMap(({ faults }) => faults),
        [],
      );
    }
  });
}
