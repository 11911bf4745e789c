// What this device has for the history, with no server: the matches that it ran, and sheets that no club has yet.

import { study } from "../core/core";
import { matchesOf } from "../platform/match-store";
import type { MatchSummary, PastRound } from "../platform/network/messages";
import { presentSlot } from "../platform/storage";
import { loadStudy } from "./loading";
import { isFinished, messageOf, sheetsOnDevice } from "./sheets";

const kept = new WeakMap<MatchSummary, { rounds: PastRound[]; ownId: string; sent: boolean; ofFile?: boolean }>();

export function keepFromFile(match: MatchSummary, rounds: PastRound[]): void {
  kept.set(match, { rounds, ownId: match.id, sent: false, ofFile: true });
}

/** Whether it was played or entered here, and no server has it. */
export function isOnlyHere(match: MatchSummary): boolean {
  return !isOnServer(match) && !kept.get(match)?.ofFile;
}

/** One that the server has goes by the server's id. */
export async function matchesOnDevice(): Promise<MatchSummary[]> {
  const [stored, { decodeOwnMatch }] = await Promise.all([
    matchesOf(presentSlot.peek()).catch(() => []),
    import("../platform/network/codec"),
    loadStudy(),
  ]);
  const played = stored.flatMap(({ id, bytes, serverId, people }) => {
    const { summary, rounds = [] } = decodeOwnMatch(bytes).match ?? {};
    if (!summary) return [];
    const shown = { ...summary, id: serverId ?? id, watched: people.length > 1 };
    kept.set(shown, { rounds: rounds.slice(0, summary.rounds.length), ownId: id, sent: serverId !== undefined });
    return [shown];
  });
  const sheets = sheetsOnDevice()
    .filter((sheet) => isFinished(sheet) && !sheet.club)
    .map((sheet) => study.scoredSheet(messageOf(sheet)));
  for (const sheet of sheets) kept.set(sheet, { rounds: [], ownId: sheet.id, sent: false });
  return [...played, ...sheets];
}

export function roundsOnDevice(match: MatchSummary): PastRound[] | undefined {
  return kept.get(match)?.rounds;
}

/** The id that it had where it was played. */
export function ownIdOf(match: MatchSummary): string {
  return kept.get(match)?.ownId ?? match.id;
}

export function isOnServer(match: MatchSummary): boolean {
  return kept.get(match)?.sent ?? true;
}
