import { signal } from "@preact/signals";
import type { HistoryPage, MatchSummary, PastRound } from "../platform/network/messages";
import { session } from "./connection";

/** To stay within the server's limit on messages. */
function pause(): Promise<true> {
  return new Promise((resolve) => setTimeout(resolve, 25, true));
}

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

  /** The list stays as it is until as much of the new one has come. */
  async refresh(): Promise<void> {
    const fresh = new MatchPages(this.ask);
    do await fresh.fetchMore();
    while (!fresh.complete.peek() && fresh.matches.peek().length < this.matches.peek().length && (await pause()));
    await this.fetching;
    [this.next, this.matches.value, this.complete.value] = [fresh.next, fresh.matches.peek(), fresh.complete.peek()];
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
    async (from) => (await session.ask({ case: "listHistory", value: { from } })).value as HistoryPage,
  );
}

export async function roundsOf(match: MatchSummary): Promise<PastRound[]> {
  const fetched = match.rounds.map((_, at) =>
    session.ask({ case: "fetchRound", value: { match: match.id, round: at + 1 } }),
  );
  return (await Promise.all(fetched)).map(({ value }) => value as PastRound);
}
