import { computed, signal } from "@preact/signals";
import { study } from "../core/core";
import type { HistoryPage, KeptMatch, MatchSummary, PastRound } from "../platform/network/messages";
import { isOutage, isRefusal } from "../platform/network/refusal";
import { standalone } from "../platform/site";
import { session } from "./connection";
import { matchesOnDevice, roundsOnDevice } from "./device-history";

/** To stay within the server's limit on messages. */
function pause(): Promise<true> {
  return new Promise((resolve) => setTimeout(resolve, 25, true));
}

function merged(local: MatchSummary[], fetched: MatchSummary[]): MatchSummary[] {
  if (local.length === 0) return fetched;
  const ids = new Set(local.map(({ id }) => id));
  const age = ({ room, endedAt }: MatchSummary) => (room ? Number.MAX_SAFE_INTEGER : Number(endedAt));
  return [...local, ...fetched.filter(({ id }) => !ids.has(id))].sort((one, other) => age(other) - age(one));
}

/** A list of past matches that the server gives a page at a time, newest first. */
export class MatchPages {
  readonly fetched = signal<MatchSummary[]>([]);
  private readonly local = signal<MatchSummary[]>([]);
  /** Those that this device has are among them, also where the server cannot be asked. */
  readonly matches = computed(() => merged(this.local.value, this.fetched.value));
  readonly complete = signal(false);
  private next = 0n;
  private fetching?: Promise<void>;

  constructor(
    private readonly ask: (from: bigint) => Promise<HistoryPage | undefined>,
    private readonly readLocal = async (): Promise<MatchSummary[]> => [],
  ) {}

  private async takeLocal(): Promise<void> {
    this.local.value = await this.readLocal();
  }

  fetchMore(): Promise<void> {
    if (this.complete.peek()) return Promise.resolve();
    this.fetching ??= (this.next === 0n ? this.takeLocal() : Promise.resolve())
      .then(() => this.ask(this.next))
      .then((page) => {
        this.fetched.value = [...this.fetched.peek(), ...(page?.underWay ?? []), ...(page?.matches ?? [])];
        this.next = page?.next ?? 0n;
        this.complete.value = this.next === 0n;
      })
      .finally(() => {
        this.fetching = undefined;
      });
    return this.fetching;
  }

  /** The list stays as it is until as much of the new one has come. */
  async refresh(): Promise<void> {
    await this.takeLocal();
    const fresh = new MatchPages(this.ask);
    do await fresh.fetchMore();
    while (!fresh.complete.peek() && fresh.fetched.peek().length < this.fetched.peek().length && (await pause()));
    await this.fetching;
    [this.next, this.fetched.value, this.complete.value] = [fresh.next, fresh.fetched.peek(), fresh.complete.peek()];
  }

  async fetchAll(): Promise<void> {
    while (!this.complete.peek()) {
      await this.fetchMore();
      await pause();
    }
  }
}

export function ownMatches(): MatchPages {
  return new MatchPages(
    async (from) =>
      standalone ? undefined : ((await session.ask({ case: "listHistory", value: { from } })).value as HistoryPage),
    matchesOnDevice,
  );
}

export async function roundsOf(match: MatchSummary): Promise<PastRound[]> {
  const kept = roundsOnDevice(match);
  if (kept) return kept;
  if (match.sheet) return [];
  const fetched = match.rounds.map((_, at) =>
    session.ask({ case: "fetchRound", value: { match: match.id, round: at + 1 } }),
  );
  return (await Promise.all(fetched)).map(({ value }) => value as PastRound);
}

/** Those of the player's latest that have turns and are `wanted`, each as soon as it has come. */
export async function* recentMatches(wanted = (_: MatchSummary) => true): AsyncGenerator<KeptMatch> {
  const pages = ownMatches();
  await pages
    .fetchMore()
    .catch((failure) => (isOutage(failure) && pages.matches.value.length > 0) || Promise.reject(failure));
  const played = pages.matches.value.filter(({ rounds, watched, sheet }) => rounds.length > 0 && !watched && !sheet);
  for (const summary of played.slice(0, study.recentMatches()).filter(wanted)) {
    try {
      yield { $typeName: "rummi.v1.KeptMatch", summary, rounds: await roundsOf(summary) };
    } catch (failure) {
      if (!isRefusal(failure, "room_damaged")) throw failure;
    }
  }
}
