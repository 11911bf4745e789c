// The ways into a room, and out of it.

import { Way } from "../../generated/core";
import { act, core } from "../core/core";
import { isRefusal } from "../platform/network/refusal";
import { session, showStart, welcome } from "./connection";
import { screen } from "./screens";

/** `toldOfClub` is whether the player has been shown that a club's members will see the match. */
export async function enter(code: string, way: Way, toldOfClub: boolean): Promise<void> {
  await session.await((then) => core.enter(code, way, toldOfClub, then));
}

export function returnTo(code: string): Promise<void> {
  return enter(code, Way.goBack, false);
}

export async function makeRoom(solo: boolean, club = 0, invited: number[] = []): Promise<void> {
  await session.await((then) => core.makeRoom({ withComputer: solo, solo, club, password: "", invited }, then));
}

/** The seat stays theirs. */
export function stepOut(): void {
  act(core.stepOut);
  showStart();
}

function leave(): Promise<unknown> {
  return session.await(core.leave).catch((failure) => isRefusal(failure, "cancelled") || Promise.reject(failure));
}

export async function leaveForGood(): Promise<void> {
  await leave();
  stepOut();
}

/** Before a switch of player in a lobby: a guest gives up their seat, and the room's invite is shown to the next. */
export async function makeWayInLobby(): Promise<void> {
  if (screen.peek().name !== "room") return;
  const { code, hosting } = core.roomStatus();
  if (!hosting) await leave();
  act(core.stepOut);
  welcome.value = undefined;
  screen.value = { name: "invite", code };
}
