// Who is playing in this browser. Its cookie can stand for several players, each in a numbered slot.

import { effect, signal } from "@preact/signals";
import { core } from "../core/core";
import { storage } from "../platform/storage";
import { storedKey } from "../platform/storage-format";
import { refusedName, session, showHome, turnedAway, welcome } from "./connection";
import { notice, screen } from "./screens";
import { report } from "./trouble";

const slots = 8;

/** One of the browser's players. Identity in common/play/session explains the last two. */
export interface Identity {
  slot: number;
  name: string;
  picture: number;
  colour: number;
  known?: boolean;
  formerName?: string;
}

function forSession({ slot, name, picture, colour, known = false, formerName = "" }: Identity, transferCode = "") {
  return { name, look: { picture, colour }, secret: "", cookieSlot: slot, transferCode, known, formerName };
}

/** With a transfer code, the slot becomes that of the code's owner. */
export function connectAs(identity: Identity | undefined, transferCode = ""): void {
  session.run(() => core.switchPlayer(identity && forSession(identity, transferCode)));
}

/** Undefined until they have given a name. */
export const player = signal<Identity | undefined>(undefined);
/** Whether the browser may have a player to switch to. It stays so while someone new gives a name. */
export const hasPlayers = signal(false);
/** The slot for someone new. With none it is the first, which is free in a browser that has no player. */
let freeSlot = 0;

/** The present player's, or that of whoever gives a name next. */
export function presentSlot(): number {
  return player.peek()?.slot ?? freeSlot;
}

function keep(identity: Identity | undefined): void {
  player.value = identity;
  if (identity) hasPlayers.value = true;
  storage.set("player", identity ? JSON.stringify(identity) : "");
}

/** A question that one player was asked is not the next one's to answer. */
function dropQuestion(): void {
  if (notice.peek()?.action) notice.value = undefined;
}

function renamed(identity: Identity, name: string): Identity {
  return { ...identity, name, formerName: identity.known ? (identity.formerName ?? identity.name) : undefined };
}

/** Resolves once the server has welcomed them. */
export async function become(identity: Identity, transferCode = ""): Promise<void> {
  dropQuestion();
  welcome.value = undefined;
  connectAs(identity, transferCode);
  if (transferCode === "") keep(identity);
  await session.ask({ case: "ping", value: {} });
  keep({ ...identity, name: welcome.peek()?.name ?? identity.name, known: true, formerName: undefined });
}

export function giveName(typed: string): Promise<void> {
  const present = player.value ?? { slot: freeSlot, picture: 0, colour: 0, name: "" };
  return present.name === typed.trim() ? Promise.resolve() : become(renamed(present, typed.trim()));
}

/** The server hears of it at the next hello. */
export function amend(change: Partial<Identity>): void {
  if (!player.value) return;
  keep({ ...(change.name ? renamed(player.value, change.name) : player.value), ...change });
  const amended = forSession(player.value);
  session.run(() => core.updateIdentity(amended));
}

export async function playersOfBrowser(): Promise<Identity[]> {
  const { players, cookieSlots } = await session.peek({ case: "device", value: true });
  return players.map(({ name, picture, colour }, at) => ({
    slot: cookieSlots[at] ?? 0,
    name,
    picture,
    colour,
    known: true,
  }));
}

/** Undefined where all are taken. */
export function unusedSlot(present: Identity[]): number | undefined {
  return [...Array(slots).keys()].find((slot) => !present.some((other) => other.slot === slot));
}

/** The next name that is given is someone new's. */
export function startNewPlayer(slot: number, forgetsOwner = true): void {
  freeSlot = slot;
  if (forgetsOwner) storage.forget(`${slot}/`);
  dropQuestion();
  keep(undefined);
  welcome.value = undefined;
  connectAs(undefined);
  if (!["invite", "clubInvite"].includes(screen.peek().name)) showHome();
}

/** At once where the browser has kept a note of them. Safari clears such notes, and then the cookie still knows. */
export async function recognise(): Promise<void> {
  const known = storage.getJson<Identity>("player") ?? (await playersOfBrowser())[0];
  if (!known || player.value) return;
  keep(known);
  connectAs(known);
}

effect(() => {
  const reason = turnedAway.value;
  if (!reason) return;
  turnedAway.value = undefined;
  // The same slot serves for whoever comes next: unless they are banned, its secret leads to nobody any more.
  if (!reason.code.endsWith("_too_old"))
    startNewPlayer(presentSlot(), ["name_removed", "identity_moved"].includes(reason.code));
  report(reason);
});

effect(() => {
  const refused = refusedName.value;
  if (!refused) return;
  refusedName.value = undefined;
  freeSlot = presentSlot();
  const present = player.peek();
  keep(present && refused.name ? { ...present, name: refused.name, formerName: undefined } : undefined);
  report(refused.reason);
});

effect(() => {
  const present = player.peek();
  const greeted = welcome.value && core.identity();
  if (present?.formerName && greeted?.name === present.name && !greeted.formerName)
    keep({ ...present, formerName: undefined });
});

/** Where the present player has that key of the storage format. */
export function ownKey(key: string): string {
  return storedKey(key, presentSlot());
}
