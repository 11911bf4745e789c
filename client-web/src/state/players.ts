// Who is playing in this browser. Its cookie can stand for several players, each in a numbered slot.

import { effect, signal, untracked } from "@preact/signals";
import { core } from "../core/core";
import { deviceKind } from "../platform/device-kind";
import { changeSetting, notedPlayer, ownKey, presentSlot, setting, storage, tabStorage } from "../platform/storage";
import { slots } from "../platform/storage-format";
import { refusedName, session, showHome, turnedAway, welcome } from "./connection";
import { notice, screen } from "./screens";
import { report } from "./trouble";

/** One of the browser's players, with its copy of their name and look. */
export interface Identity {
  slot: number;
  name: string;
  picture: number;
  colour: number;
  /** The server has welcomed them before. */
  known?: boolean;
}

/** Undefined until they have given a name. */
export const player = signal<Identity | undefined>(undefined);
/** Whether the browser may have a player to switch to. It stays so while someone new gives a name. */
export const hasPlayers = signal(false);
/** The owner of a transfer code that the server has yet to accept. */
let arriving: Identity | undefined;

/** With a transfer code, the slot becomes that of the code's owner. */
export function connectAs(identity: Identity | undefined, transferCode = ""): void {
  arriving = transferCode ? identity : undefined;
  const greeting = identity && {
    name: identity.name,
    look: { picture: identity.picture, colour: identity.colour },
    secret: "",
    cookieSlot: identity.slot,
    transferCode,
    known: identity.known ?? false,
    keepsName: Boolean(identity.known || transferCode),
    device: deviceKind(),
    follows: true,
  };
  session.run(() => core.switchPlayer(greeting));
}

function keep(identity: Identity | undefined): void {
  player.value = identity;
  if (identity) [hasPlayers.value, presentSlot.value] = [true, identity.slot];
  for (const area of [storage, tabStorage]) area.set("player", identity ? JSON.stringify(identity) : "");
}

function releaseMatches(slot: number, onlyAs?: string): void {
  import("../platform/match-store").then((loaded) => loaded.releaseSlot(slot, onlyAs)).catch(() => {});
}

/** With the matches and sheets that only this device has, and so only where the player has asked for it. */
function forgetSlot(slot: number): void {
  storage.forget(`${slot}/`);
  releaseMatches(slot);
}

/** Whoever has the slot next gets the language that is on show, and any games: it may be the same person, whom a server has forgotten. */
function clearSlot(slot: number): void {
  const language = setting("language");
  storage.forget(`${slot}/`, `${slot}/sheets/`);
  releaseMatches(slot, player.peek()?.name ?? "");
  presentSlot.value = slot;
  changeSetting("language", language);
}

/** It must come before the core reads the player's storage. */
export function noteWelcome(): void {
  if (arriving && player.peek()) clearSlot(arriving.slot);
  for (const key of arriving ? ["name", "look", "agreed_profile"] : []) storage.forget(`${arriving?.slot}/${key}`);
  const welcomed = arriving ?? player.peek();
  arriving = undefined;
  if (welcomed) keep({ ...welcomed, known: true });
  showStoredProfile();
}

/** Gives a test of whether the same person is still playing. A slot alone may have gone to someone new. */
export function watchPlayer(): () => boolean {
  const who = () => `${presentSlot.peek()} ${player.peek()?.name}`;
  const first = who();
  return () => who() === first;
}

/** A question that one player was asked is not the next one's to answer. */
function dropQuestion(): void {
  if (notice.peek()?.action || notice.peek()?.onDismissed) notice.value = undefined;
}

/** Resolves once the server has welcomed them. */
export async function become(identity: Identity, transferCode = ""): Promise<void> {
  welcome.value = undefined;
  dropQuestion();
  connectAs(identity, transferCode);
  if (transferCode === "") keep(identity);
  await session.ask({ case: "ping", value: {} });
}

/** For someone who is not known yet. */
export function giveName(name: string): Promise<void> {
  storage.set(ownKey("name"), name);
  return become({ picture: 0, colour: 0, ...player.value, slot: presentSlot.value, name });
}

/** The name and the look are stored like the rest, so that all tabs see one copy. Until then, the tab's note has them. */
export function recallOwn(key: string): string {
  const present = player.peek();
  const noted: Record<string, string> = present
    ? { name: present.name, look: `${present.picture} ${present.colour}` }
    : {};
  return untracked(() => setting(key)) || (noted[key] ?? "");
}

export function rememberOwn(key: string, value: string): void {
  storage.set(ownKey(key), value);
  if (key === "name" || key === "look") showStoredProfile();
}

/** This tab or another may have changed it. */
export function showStoredProfile(): void {
  const present = player.peek();
  const [picture = 0, colour = 0] = recallOwn("look").split(" ").map(Number);
  if (present) keep({ ...present, name: recallOwn("name"), picture, colour });
}

export function rename(name: string): void {
  rememberOwn("name", name);
  session.run(() => core.reviewProfile());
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
export function startNewPlayer(slot: number): void {
  clearSlot(slot);
  welcome.value = undefined;
  dropQuestion();
  keep(undefined);
  connectAs(undefined);
  if (!["invite", "clubInvite"].includes(screen.peek().name)) showHome();
}

/** The present player has been removed for good. */
export function endPlayer(): void {
  const [slot, language] = [presentSlot.peek(), setting("language")];
  forgetSlot(slot);
  changeSetting("language", language);
  startNewPlayer(slot);
}

/** Signs them out of this browser alone, and forgets what it has kept for them. */
export async function removeFromBrowser({ slot }: Identity): Promise<void> {
  await session.ask({ case: "signOut", value: { cookieSlot: slot } });
  if (slot === player.peek()?.slot) endPlayer();
  else forgetSlot(slot);
}

/** At once where the browser has kept a note of them. Safari clears such notes, and then the cookie still knows.
 * A notification names the slot of the player that it was for. */
export async function recognise(wantedSlot?: number): Promise<void> {
  const noted = notedPlayer<Identity>();
  const all = noted && (wantedSlot ?? noted.slot) === noted.slot ? [noted] : await playersOfBrowser();
  const known = all.find(({ slot }) => slot === wantedSlot) ?? noted ?? all[0];
  if (!known || player.value) return;
  keep(known);
  connectAs(known);
}

export function followRefusals(): void {
  effect(() => {
    const reason = turnedAway.value;
    if (!reason) return;
    turnedAway.value = undefined;
    // The same slot serves for whoever comes next: unless they are banned, its secret leads to nobody any more.
    if (reason.code === "name_removed") untracked(endPlayer);
    else if (!reason.code.endsWith("_too_old")) untracked(() => startNewPlayer(presentSlot.value));
    report(reason);
  });

  effect(() => {
    const reason = refusedName.value;
    if (!reason) return;
    refusedName.value = undefined;
    keep(undefined);
    report(reason);
  });
}
