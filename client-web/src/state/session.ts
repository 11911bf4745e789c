// The core's session, on the page's socket and codec. What is asked before the core has loaded waits for it, in order.

import { act, core } from "../core/core";
import type * as pb from "../platform/network/messages";
import { Refusal } from "../platform/network/refusal";
import { Socket } from "../platform/network/socket";
import { standalone } from "../platform/site";
import { loadCore } from "./loading";

type Outcome = pb.Reply["outcome"];
type Then = (error: pb.Error) => void;

/** It is there before any socket is said to be open. */
let codec: typeof import("../platform/network/codec");

export class Session {
  private backlog: { run(): void; fail?: (refusal: Refusal) => void }[] = [];
  /** Of the reply that the core is taking in. */
  private outcome: Outcome = { case: undefined };
  /** While the core takes in a welcome, or a change of the account. */
  account?: pb.Welcome;
  onNotice = (_: pb.Notice) => {};
  /** Why the core is giving commands up. */
  private cause = "cancelled";
  readonly socket: Socket = new Socket({
    wanted: () => !standalone && (this.backlog.length > 0 || (core?.wantsConnection() ?? false)),
    prepare: async () => {
      [codec] = await Promise.all([import("../platform/network/codec"), loadCore()]);
      this.runBacklog();
    },
    opened: () => act(core.socketOpened),
    received: (frame) => this.receive(codec.decode(frame)),
    closed: () => core && act(core.socketClosed),
    ping: () => core.ping(),
    failing: (cause) => this.giveUp(cause),
  });

  constructor(private readonly listener: { club(page: pb.ClubPage): void; unreachable(): void }) {}

  get online(): boolean {
    return core?.online() ?? false;
  }

  /** Calls the core as soon as it is there, and connects if that then wants to. */
  run(action: () => void, fail?: (refusal: Refusal) => void): void {
    if (standalone) return void fail?.(new Refusal("no_server"));
    this.backlog.push({ run: action, ...(fail && { fail }) });
    if (core) this.runBacklog();
    this.socket.open();
  }

  /** For a function of the core that ends by calling `then`. */
  await(start: (then: Then) => void): Promise<Outcome> {
    return new Promise((resolve, reject) =>
      this.run(() => start((error) => (error.code ? reject(this.refusalOf(error)) : resolve(this.outcome))), reject),
    );
  }

  ask(order: pb.Order): Promise<Outcome> {
    const kind = (order.case ?? "").replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
    return this.await((then) => core.ask(kind, (id) => this.transmit(id, order), then));
  }

  /** It needs no player. */
  async peek(subject: pb.Peek["subject"]): Promise<pb.Preview> {
    return (await this.ask({ case: "peek", value: { subject } })).value as pb.Preview;
  }

  transmit(id: number, order: pb.Order): void {
    this.socket.send(codec.encode(id, order));
  }

  refusalOf(error: pb.Error): Refusal {
    // A negative code is no server's: the core has given the command up.
    return error.code < 0 ? new Refusal(this.cause) : new Refusal(codec?.errorName(error.code) ?? "unknown", error);
  }

  private runBacklog(): void {
    for (let next = this.backlog.shift(); next; next = this.backlog.shift()) act(next.run);
  }

  private receive(message: pb.ServerMessage): void {
    if (message.push.case === "club") this.listener.club(message.push.value);
    if (message.push.case === "notice") this.onNotice(message.push.value);
    this.outcome = message.reply?.outcome ?? { case: undefined };
    this.account = message.push.case === "account" ? message.push.value : (this.outcome.value as pb.Welcome);
    if (!act(() => core.receive(message))) this.socket.fail();
    else if (core.settled()) this.socket.succeeded();
  }

  private giveUp(cause: string): void {
    this.listener.unreachable();
    for (const { fail } of this.backlog) fail?.(new Refusal(cause));
    this.backlog = this.backlog.filter(({ fail }) => !fail);
    this.cause = cause;
    if (core) act(core.giveUpOutsideRoom);
    this.cause = "cancelled";
  }
}
