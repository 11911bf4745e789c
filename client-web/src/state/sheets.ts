// Score sheets of real tiles, which stay on this device until a club has them.

import type { MatchSummary, Rules, Sheet } from "../platform/network/messages";
import { changeSetting, ownKey, setting, storage } from "../platform/storage";
import { session } from "./connection";
import { flash, screen } from "./screens";
import { t } from "./words";

/** By seat: the tiles, or else the total that stands for them. */
export interface Racks {
  racks: number[][];
  worths: number[];
}

/** As it is stored, in JSON. */
export interface KeptSheet {
  id: string;
  /** In seconds since 1970: when it was begun, and then when it was finished. */
  playedAt: number;
  rules: Rules;
  seats: { name: string; member: number }[];
  rounds: Racks[];
  /** For the correction of one that this club has. The id is then its match's. */
  club?: number;
}

const keyOf = (id: string) => `sheets/${id}`;
export const now = () => Math.floor(Date.now() / 1000);

/** Whatever is drawn from it follows a change. */
export function sheetWith(id: string): KeptSheet | undefined {
  return setting(keyOf(id)) ? storage.getJson(ownKey(keyOf(id))) : undefined;
}

export function sheetsOnDevice(): KeptSheet[] {
  const start = ownKey(keyOf(""));
  const all = storage.keysFrom(start).flatMap((key) => sheetWith(key.slice(start.length)) ?? []);
  return all.sort((one, other) => other.playedAt - one.playedAt);
}

export function keepSheet(sheet: KeptSheet): void {
  changeSetting(keyOf(sheet.id), JSON.stringify(sheet));
}

/** False where the browser has refused it, and it lasts only while the page is open. */
export function isStored({ id }: KeptSheet): boolean {
  return storage.isKept(ownKey(keyOf(id)));
}

export function forgetSheet({ id }: KeptSheet): void {
  changeSetting(keyOf(id), "");
}

export function showSheet(id: string): void {
  screen.value = { name: "sheet", id };
}

export function beginSheet(names: string[], rules: Rules): void {
  const id = [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  keepSheet({ id, playedAt: now(), rules, seats: names.map((name) => ({ name, member: 0 })), rounds: [] });
  navigator.storage?.persist?.().catch(() => {});
  showSheet(id);
}

export function isFinished({ rounds, rules }: KeptSheet): boolean {
  return rounds.length >= (rules.rounds ?? 0);
}

export function resultOf({ racks, worths }: Racks): Sheet["rounds"][number] {
  return {
    $typeName: "rummi.v1.RoundResult",
    racks: racks.map((rack) => Uint8Array.from(rack)),
    worths,
    scores: [],
    winners: [],
  };
}

export function messageOf({ id, playedAt, rules, seats, rounds, club }: KeptSheet): Sheet {
  return {
    $typeName: "rummi.v1.Sheet",
    id,
    match: club ? id : "",
    endedAt: BigInt(playedAt),
    rules,
    seats: seats.map((seat) => ({ $typeName: "rummi.v1.SheetSeat", ...seat })),
    rounds: rounds.map(resultOf),
  };
}

export async function saveToClub(sheet: KeptSheet, club: number): Promise<void> {
  // With its type's name, the codec would take the stored rules for a finished message too.
  const { $typeName: _, ...value } = messageOf(sheet);
  await session.ask({ case: "club", value: { club, kind: { case: "saveSheet", value } } });
  forgetSheet(sheet);
  flash(t("real.saved"));
}

export function correctSheet({ id, endedAt, rules, players, rounds, sheet }: MatchSummary): void {
  if (!rules || !sheet) return;
  const seats = players.map(({ name }, seat) => ({ name, member: sheet.members[seat] ?? 0 }));
  const entered = rounds.map(({ racks, worths }) => ({ racks: racks.map((rack) => [...rack]), worths }));
  keepSheet({ id, playedAt: Number(endedAt), rules, seats, rounds: entered, club: sheet.club });
  showSheet(id);
}

export async function deleteFromClub({ id, sheet }: MatchSummary): Promise<void> {
  await session.ask({ case: "club", value: { club: sheet?.club, kind: { case: "deleteSheet", value: id } } });
}
