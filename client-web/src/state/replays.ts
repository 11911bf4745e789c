// The ways into the replay of a past match.

import { Phase } from "../../generated/core";
import { act, core, study } from "../core/core";
import type { MatchSummary } from "../platform/network/messages";
import { matchesOnDevice, ownIdOf } from "./device-history";
import { ownMatches, roundsOf } from "./history";
import { loadStudy } from "./loading";
import { screen } from "./screens";

export async function replay(match: MatchSummary, own: boolean, round: number): Promise<void> {
  const back = screen.value;
  const [rounds] = await Promise.all([roundsOf(match), loadStudy()]);
  // The player has gone elsewhere meanwhile, or a rematch has begun.
  if (screen.value !== back || (back.name === "room" && core.roomStatus().phase !== Phase.finished)) return;
  act(() => study.openReplay(match, rounds, own, round));
  screen.value = { name: "replay", back };
}

/** From its podium. The player stays in the room meanwhile. */
export async function replayJustEnded(id: string): Promise<void> {
  const [podium, pages] = [screen.value, ownMatches()];
  const listed = core.roomStatus().onDevice
    ? await matchesOnDevice()
    : await pages.fetchMore().then(() => pages.matches.value);
  if (screen.value !== podium) return;
  const match = listed.find((each) => ownIdOf(each) === id);
  if (match) await replay(match, !match.watched, match.rounds.length - 1);
}
