import { signal } from "@preact/signals";
import type { HistoryPage, MatchSummary, PastRound } from "../platform/network/messages";
import { session } from "./connection";

/** A list of past matches that the server gives a page at a time, newest first. */
export class MatchPages {
  readonly matches = signal<MatchSummary[]>([]);
  readonly complete = signal(false);
  private next = 0n;
  private fetching?: Promise<void>;

  constructor(private readonly ask: (from: bigint) => Promise<HistoryPage>) {}

  fetchMore(): Promise<void> {
    if (this.complete.peek()) return Promise.resolve();
    this.fetching ??= this.ask(this.next)
      .then((page) => {
        this.matches.value = [...this.matches.peek(), ...page.underWay, ...page.matches];
        this.next = page.next;
        this.complete.value = page.next === 0n;
      })
      .finally(() => {
        this.fetching = undefined;
      });
    return this.fetching;
  }

  async fetchAll(): Promise<void> {
    while (!this.complete.peek()) {
      await this.fetchMore();
      // To stay within the server's limit on messages.
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
  }
}

export function ownMatches(): MatchPages {
  return new MatchPages(
    async (from) => (await session.ask({ case: "listHistory", value: { from } })).value as HistoryPage,
  );
}

export async function roundsOf(match: MatchSummary): Promise<PastRound[]> {
  const fetched = match.rounds.map((_, at) =>
    session.ask({ case: "fetchRound", value: { match: match.id, round: at + 1 } }),
  );
  return (await Promise.all(fetched)).map(({ value }) => value as PastRound);
}
