// The ways into a room, and out of it.

import { Way } from "../../generated/core";
import { act, core } from "../core/core";
import { isRefusal } from "../platform/network/refusal";
import { session, showHome, showStart, welcome } from "./connection";
import { loadStudy } from "./loading";
import { player } from "./players";
import { screen } from "./screens";

export function isOwnTable(code: string): boolean {
  return code.startsWith("~");
}

/** `toldOfClub` is whether the player has been shown that a club's members will see the match. */
export async function enter(code: string, way: Way, toldOfClub: boolean): Promise<void> {
  if (!isOwnTable(code)) await session.await((then) => core.enter(code, way, toldOfClub, then));
  else if (!(await (await import("./own-table")).returnToOwnTable(code))) showHome();
}

export function returnTo(code: string): Promise<void> {
  return enter(code, Way.goBack, false);
}

export async function makeRoom(club = 0, invited: number[] = []): Promise<void> {
  await session.await((then) => core.makeRoom({ withComputer: false, club, password: "", invited }, false, then));
}

/** It runs on this device. With one name, the computer is the rival. */
export async function makeOwnTable(names: string[]): Promise<void> {
  const { name: own, picture = 0, colour = 0 } = player.peek() ?? {};
  const people = names.map((name) => ({ name, look: name === own ? { picture, colour } : { picture: 0, colour: 0 } }));
  await (await Promise.all([import("./own-table"), loadStudy()]))[0].makeOwnTable(people);
}

/** The seat stays theirs. */
export function stepOut(): void {
  act(core.stepOut);
  showStart();
}

function leave(): Promise<unknown> {
  if (core.roomStatus().onDevice) return new Promise((resolve) => act(() => core.leave(resolve)));
  return session.await(core.leave).catch((failure) => isRefusal(failure, "cancelled") || Promise.reject(failure));
}

export async function leaveForGood(): Promise<void> {
  await leave();
  stepOut();
}

/** From one of a club's lobbies to another. */
export async function changeTable(code: string): Promise<void> {
  await leaveForGood();
  await enter(code, Way.sitBesideNamesake, true);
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
