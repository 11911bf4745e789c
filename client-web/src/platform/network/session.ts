// The page's side of docs/protocol.md: it says hello, and after a lost connection returns to its room and repeats the
// commands that were never answered.

import type * as pb from "./messages";
import { Socket } from "./socket";

const protocolVersion = 2;

/** It is there before any socket is said to be open. */
let codec: typeof import("./codec");

/** From the server, or with a code of the page's own: "cancelled", or a cause from the Socket. */
export class Refusal {
  constructor(
    readonly code: string,
    readonly error?: pb.Error,
  ) {}

  static of(error: pb.Error): Refusal {
    return new Refusal(codec.errorName(error.code) ?? "unknown", error);
  }
}

export interface Identity {
  slot: number;
  name: string;
  picture: number;
  colour: number;
  /** The server has welcomed them before. If it no longer knows them, they have been signed out. */
  known?: boolean;
  /** The name that the server has for them, until it has accepted `name`. */
  formerName?: string;
}

export interface SessionListener {
  welcomed(welcome: pb.Welcome): void;
  snapshot(room: pb.Snapshot): void;
  /** False where it does not fit the room. */
  event(event: pb.RoomEvent): boolean;
  draft(draft: pb.Draft): void;
  chat(line: pb.ChatLine): void;
  club(page: pb.ClubPage): void;
  linkLost(reason: Refusal | undefined): void;
  /** A try at connecting has failed. The next welcome ends that. */
  unreachable(): void;
  dismissed(reason: Refusal, code: string): void;
  /** The session goes on as `identity`, which is undefined for someone who had no name before. */
  nameRefused(reason: Refusal, identity: Identity | undefined): void;
  /** For good. */
  turnedAway(reason: Refusal): void;
}

type Outcome = pb.Reply["outcome"];

interface Pending {
  order: pb.Order;
  sent: boolean;
  resolve(outcome: Outcome): void;
  reject(refusal: Refusal): void;
}

/** After an outage these might fall on another seat, match or wait than the one that the player saw. */
const goStale = [
  "removeSeat",
  "moveSeat",
  "setLevel",
  "lendSeat",
  "abandonMatch",
  "stopWaiting",
  "setHandicap",
  "giveSeat",
];
const lasting = ["banned", "name_removed", "identity_moved", "no_cookie"];

export class Session {
  private identity?: Identity;
  private transferCode = "";
  private greetedAs = "";
  private room?: { code: string; watching: boolean; number: number };
  private stage: "offline" | "nameless" | "greeting" | "returning" | "online" = "offline";
  /** That of the hello or the return whose reply ends the present stage. */
  private stageId = 0;
  private lastId = 0;
  private readonly pending = new Map<number, Pending>();
  private readonly run = (crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n) | 1n;
  private closing?: Refusal;
  private readonly socket = new Socket({
    wanted: () => this.identity !== undefined || this.pending.size > 0,
    prepare: async () => {
      codec ??= await import("./codec");
    },
    opened: () => this.greet(),
    received: (frame) => this.receive(codec.decode(frame)),
    closed: () => this.goOffline(),
    ping: () => this.transmit({ case: "ping", value: {} }),
    failing: (cause) => {
      this.listener.unreachable();
      if (!this.room) this.rejectAll(this.closing ?? new Refusal(cause));
    },
  });

  constructor(private readonly listener: SessionListener) {}

  get online(): boolean {
    return this.stage === "online";
  }

  hasAccepted(name: string): boolean {
    return this.identity?.name === name && this.identity.formerName === undefined;
  }

  /** With a transfer code, the slot becomes that of the code's owner. */
  become(identity: Identity | undefined, transferCode = ""): void {
    this.cancelCommands();
    this.identity = identity;
    this.transferCode = transferCode;
    if (this.stage === "nameless") this.greet();
    else if (this.stage === "offline") this.socket.open();
    else this.stepOut();
  }

  amend(identity: Identity | undefined): void {
    this.identity = identity;
    if (!this.room && this.online) this.socket.reopen();
  }

  /** To close the connection is the way to keep a seat. */
  stepOut(): void {
    this.room = undefined;
    this.cancelCommands();
    this.socket.reopen();
  }

  /**
   * Sends it as soon as that is possible, and again on each new connection until it is answered. It belongs to the
   * present player, and is never sent as another.
   */
  ask(order: pb.Order): Promise<Outcome> {
    const nobodys = !this.identity && order.case !== "peek";
    if (nobodys || (!this.online && goStale.includes(order.case ?? "")))
      return Promise.reject(new Refusal("cancelled"));
    return new Promise((resolve, reject) => {
      this.pending.set(++this.lastId, { order, sent: false, resolve, reject });
      this.socket.open();
      this.sendPending();
    });
  }

  /** It needs no player. */
  async peek(subject: pb.Peek["subject"]): Promise<pb.Preview> {
    return (await this.ask({ case: "peek", value: { subject } })).value as pb.Preview;
  }

  /** Now or never, for what goes stale at once. */
  tell(order: pb.Order): void {
    if (this.online) this.transmit(order);
  }

  private transmit(kind: pb.Order, id = ++this.lastId): number {
    this.socket.send(codec.encode(id, kind));
    return id;
  }

  private sendPending(): void {
    for (const [id, waiting] of this.pending) {
      if (waiting.sent || !(this.online || (this.socket.isOpen && waiting.order.case === "peek"))) continue;
      waiting.sent = true;
      this.transmit(waiting.order, id);
    }
  }

  private rejectAll(refusal: Refusal, matches = (_: pb.Order) => true): void {
    for (const [id, waiting] of this.pending) {
      if (matches(waiting.order) && this.pending.delete(id)) waiting.reject(refusal);
    }
  }

  private cancelCommands(): void {
    this.rejectAll(new Refusal("cancelled"), (order) => order.case !== "peek");
  }

  private greet(): void {
    this.stage = this.identity ? "greeting" : "nameless";
    if (this.identity) {
      const { slot, formerName, ...introduction } = this.identity;
      this.greetedAs = introduction.name;
      const hello = {
        ...introduction,
        cookieSlot: slot,
        version: protocolVersion,
        run: this.run,
        transferCode: this.transferCode,
      };
      this.stageId = this.transmit({ case: "hello", value: hello });
    }
    this.sendPending();
  }

  private goOffline(): void {
    this.stage = "offline";
    for (const waiting of this.pending.values()) waiting.sent = false;
    this.rejectAll(new Refusal("cancelled"), (order) => goStale.includes(order.case ?? ""));
    if (this.room) this.listener.linkLost(this.closing);
  }

  private goOnline(): void {
    this.stage = "online";
    this.closing = undefined;
    this.socket.succeeded();
    this.sendPending();
  }

  private askForRoom({ code, watching }: { code: string; watching: boolean }): void {
    this.stage = "returning";
    this.stageId = this.transmit({
      case: "joinRoom",
      value: { code, watch: watching, returning: !watching, toldOfClub: true },
    });
  }

  private receive({ push, reply }: pb.ServerMessage): void {
    if (push.case === "snapshot") {
      const { code, seat, number } = push.value;
      this.room = { code, watching: seat === undefined, number };
      if (this.stage === "returning") this.goOnline();
      this.listener.snapshot(push.value);
    }
    if (push.case === "event") this.takeEvent(push.value);
    if (push.case === "draft" && this.room) this.listener.draft(push.value);
    if (push.case === "chat" && this.room) this.listener.chat(push.value);
    if (push.case === "club") this.listener.club(push.value);
    if (push.case === "dismissed") this.loseRoom(Refusal.of(push.value));
    if (push.case === "closing") this.turnAway(Refusal.of(push.value));
    if (reply) this.takeReply(reply);
  }

  private takeEvent(event: pb.RoomEvent): void {
    if (!this.room || !this.online || event.number <= this.room.number) return;
    if (event.number !== ++this.room.number || !this.listener.event(event)) this.askForRoom(this.room);
  }

  private takeReply({ id, outcome }: pb.Reply): void {
    const refusal = outcome.case === "error" ? Refusal.of(outcome.value) : undefined;
    if (this.stage === "nameless") this.socket.succeeded();
    if (id === this.stageId && outcome.case === "welcome") {
      this.transferCode = "";
      this.identity &&= {
        ...this.identity,
        known: true,
        formerName: this.identity.name === this.greetedAs ? undefined : this.greetedAs,
      };
      this.listener.welcomed(outcome.value);
      if (this.room) this.askForRoom(this.room);
      else this.goOnline();
    } else if (id === this.stageId && refusal) {
      if (refusal.code === "bad_name") {
        this.takeNameBack(refusal);
      } else if (this.stage === "greeting" || ["storage_failing", "server_full"].includes(refusal.code)) {
        this.turnAway(refusal);
      } else {
        this.loseRoom(refusal);
        this.goOnline();
      }
    }
    const answered = this.pending.get(id);
    this.pending.delete(id);
    if (answered?.order.case === "leaveRoom" && !refusal) this.room = undefined;
    if (refusal) answered?.reject(refusal);
    else answered?.resolve(outcome);
  }

  private takeNameBack(reason: Refusal): void {
    const name = this.identity?.formerName;
    this.identity = this.identity && name ? { ...this.identity, name, formerName: undefined } : undefined;
    // Whatever was asked under the new name must not happen under the old one, unless it is a move in the room.
    if (!this.room) this.cancelCommands();
    this.listener.nameRefused(reason, this.identity);
    this.greet();
  }

  private turnAway(reason: Refusal): void {
    // The server closes a connection that has no name, and then it is simply opened again when it is wanted.
    this.closing = reason.code === "hello_too_late" ? undefined : reason;
    const forGood = lasting.includes(reason.code);
    if (forGood || this.transferCode !== "") {
      this.identity = undefined;
      this.rejectAll(forGood ? new Refusal("cancelled") : reason);
    }
    this.socket.fail();
    if (!forGood) return;
    this.room = undefined;
    this.listener.turnedAway(reason);
  }

  private loseRoom(reason: Refusal): void {
    const lost = this.room;
    const leaving = [...this.pending.values()].some(({ order }) => order.case === "leaveRoom");
    this.room = undefined;
    if (lost && !leaving) this.listener.dismissed(reason, lost.code);
  }
}
