// The table that runs on this device: what passes between it and the screen, its storage, and its thinking.

import { type ComputerTask, type Person, type Plan, Way } from "../../generated/core";
import { act, core, study } from "../core/core";
import { inWorker, prepareToThink } from "../core/thinking";
import { amendMatch, holdMatch, type StoredMatch, writeMatch } from "../platform/match-store";
import { decodeOwnMatch, encodeOwnMatch, errorCode } from "../platform/network/codec";
import type { Order, OwnMatch, Error as ServerError, ServerMessage } from "../platform/network/messages";
import { Refusal } from "../platform/network/refusal";
import { presentSlot } from "../platform/storage";
import { session } from "./connection";
import { host } from "./host";
import { loadStudy } from "./loading";
import { noteOwnMatches } from "./own-matches";
import { notice } from "./screens";
import { report } from "./trouble";
import { holdReloadWhile } from "./upgrade";
import { t } from "./words";

interface Sitting {
  code: string;
  slot: number;
  holder: string;
  /** The match that is in storage. */
  storedId?: string;
  /** What the player has chosen, where the browser stores nothing. */
  unsaved?: "asked" | "accepted";
}

/** It begins the code of a table for several people. Whoever is left at one need not be the device's player. */
const sharedMark = "~~";

let sitting: Sitting | undefined;
/** A tab that opens a table tells the others its code, so that they need not wait for their next write to find out. */
const tabs = "BroadcastChannel" in window ? new BroadcastChannel("rummi tables") : undefined;
tabs?.addEventListener("message", ({ data }) => data === sitting?.code && loseSeat());

function randomText(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(16) ?? "";
}

/** The two modules never call each other from within a call. */
function pass(action: () => void): void {
  const from = sitting;
  queueMicrotask(() => from && from === sitting && act(action));
}

function loseSeat(): void {
  const dismissed = { code: errorCode("seat_taken"), argument: 0 };
  pass(() => core.receiveFromTable({ dismissed } as unknown as ServerMessage));
}

function recordOf(own: OwnMatch, { code, slot, holder }: Sitting): StoredMatch {
  const { id = "", room, abandoned, players = [], rounds = [], rules } = own.match?.summary ?? {};
  const people = players.filter(({ computer }) => !computer).map(({ name }) => name);
  const ended = people.length === 1 && !abandoned && !code.startsWith(sharedMark) ? "unsent" : "ended";
  const progress = { people, round: rounds.length + 1, rounds: rules?.rounds ?? 0 };
  return {
    id,
    code,
    slot,
    holder,
    state: room ? "playing" : ended,
    bytes: encodeOwnMatch(own),
    changedAt: Date.now(),
    ...progress,
  };
}

function offerToPlayUnsaved(at: Sitting): void {
  if (at.unsaved || at !== sitting) return;
  at.unsaved = "asked";
  notice.value = {
    title: t("notice.failed"),
    text: t("own.unsaved_warning"),
    action: t("own.play_unsaved"),
    onAccepted: () => {
      at.unsaved = "accepted";
    },
  };
}

async function storeMatch(own: OwnMatch, done: (stored: boolean) => void): Promise<void> {
  const at = sitting;
  if (!at) return;
  const record = recordOf(own, at);
  const gone = record.state !== "playing" && record.round === 1;
  try {
    if (!(await writeMatch(record, at.storedId !== record.id, gone))) return at === sitting ? loseSeat() : undefined;
    at.storedId = record.id;
    if (record.state !== "playing") noteOwnMatches();
    act(() => done(true));
  } catch {
    offerToPlayUnsaved(at);
    act(() => done(at.unsaved === "accepted"));
  }
}

/** A worker that could not be fetched is tried again, since the match cannot go on without it. */
async function think(task: ComputerTask, done: (plan: Plan) => void, tries = 0): Promise<void> {
  const at = sitting;
  try {
    const plan = await inWorker("think", task);
    act(() => done(plan));
  } catch (failure) {
    if (tries === 0) report(failure);
    setTimeout(() => at === sitting && think(task, done, tries + 1), 2000);
  }
}

function notePause(paused: boolean): void {
  if (sitting?.storedId) amendMatch(sitting.storedId, { paused }).catch(() => {});
}

holdReloadWhile(() => sitting !== undefined && (sitting.unsaved !== undefined || sitting.storedId === undefined));

Object.assign(host, {
  tellTable(id: number, order: Order) {
    if (order.case === "setPause") notePause(order.value.paused === true);
    pass(() => study.tellTable(id, order));
  },
  tellScreen: (message: ServerMessage) => pass(() => core.receiveFromTable(message)),
  randomHalves: () => crypto.getRandomValues(new Uint32Array(2)),
  storeMatch,
  think,
  leftOwnTable() {
    // They will come back by choice.
    notePause(false);
    sitting = undefined;
    queueMicrotask(() => sitting || study.closeTable());
    noteOwnMatches();
  },
});

function sit(start: (then: (error: ServerError) => void) => void): Promise<void> {
  prepareToThink().catch(() => {});
  return new Promise((resolve, reject) =>
    act(() => start((error) => (error.code ? reject(session.refusalOf(error)) : resolve()))),
  );
}

/** One person gets the computer for a rival at once. */
export async function makeOwnTable(people: Person[]): Promise<void> {
  await loadStudy();
  navigator.storage?.persist?.().catch(() => {});
  sitting = {
    code: (people.length > 1 ? sharedMark : "~") + randomText(),
    slot: presentSlot.peek(),
    holder: randomText(),
  };
  study.newTable(sitting.code, people);
  await sit((then) =>
    core.makeRoom({ withComputer: people.length === 1, club: 0, password: "", invited: [] }, true, then),
  );
}

/** False where the player has no match at such a table. */
export async function returnToOwnTable(code: string): Promise<boolean> {
  const wanted = { code, slot: presentSlot.peek(), holder: randomText() };
  const [stored] = await Promise.all([holdMatch(code, wanted.slot, wanted.holder), loadStudy()]);
  const own = stored && decodeOwnMatch(stored.bytes);
  if (!own || own.match?.summary?.abandoned) return false;
  if (!study.loadTable(own)) throw new Refusal("match_damaged");
  tabs?.postMessage(code);
  sitting = { ...wanted, storedId: stored.id };
  await sit((then) => core.enter(code, Way.goBack, true, then));
  // A shared screen always comes back covered.
  if (stored.paused && stored.people.length === 1) act(() => core.setPaused(true));
  return true;
}
