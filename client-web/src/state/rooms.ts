// The ways into a room, and out of it.

import { act, core } from "../core/core";
import type { Order } from "../platform/network/messages";
import { Refusal } from "../platform/network/refusal";
import { session, showStart } from "./connection";
import { loadCore } from "./loading";
import { player } from "./players";

async function enter(order: () => Order): Promise<void> {
  const asker = player.peek()?.slot;
  await loadCore();
  if (player.peek()?.slot !== asker) throw new Refusal("cancelled");
  act(() => core.enterRoom());
  await session.ask(order());
}

/** `toldOfClub` is whether the player has been shown that a club's members will see the match. */
export function sitDown(code: string, toldOfClub: boolean): Promise<void> {
  return enter(() => ({ case: "joinRoom", value: { code, toldOfClub } }));
}

export function watch(code: string, toldOfClub: boolean): Promise<void> {
  return enter(() => ({ case: "joinRoom", value: { code, watch: true, toldOfClub } }));
}

export function returnTo(code: string): Promise<void> {
  return enter(() => ({ case: "joinRoom", value: { code, returning: true } }));
}

export async function makeRoom(solo: boolean): Promise<void> {
  await enter(() => {
    const rules = core.lastRules();
    return { case: "createRoom", value: { solo, rules: { ...rules, title: core.savedTitle(rules) } } };
  });
  if (solo) act(() => core.addComputer());
}

export function openTable(club: number): Promise<void> {
  return enter(() => ({ case: "createRoom", value: { club } }));
}

/** The seat stays theirs. */
export function stepOut(): void {
  act(core.stepOut);
  showStart();
}

export async function leaveForGood(code: string): Promise<void> {
  // Where the server cannot take note of it, the player steps out and the seat stays.
  if (session.online) {
    await session.ask({ case: "leaveRoom", value: {} });
    core.forgetTable(code);
  }
  stepOut();
}
