// The matches that are played on this device, in IndexedDB. A change to a record takes a new version, and an upgrade.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

export interface StoredMatch {
  id: string;
  /** Its table's. */
  code: string;
  /** Of the player who began it. */
  slot: number;
  /** One that is "unsent" is waiting for a server. */
  state: "playing" | "unsent" | "ended";
  /** An OwnMatch. */
  bytes: Uint8Array;
  /** Only the tab that opened it last may write it. */
  holder: string;
  changedAt: number;
  /** For the first screen, which reads no bytes. */
  people: string[];
  round: number;
  rounds: number;
  paused?: boolean;
  /** Once the server has it. */
  serverId?: string;
  /** The slot has lost its player, so the match is sent only as someone of this name. */
  onlyAs?: string;
}

interface Schema extends DBSchema {
  matches: { key: string; value: StoredMatch; indexes: { code: string; state: [number, string] } };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => {
    opening = undefined;
  };
  opening ??= (async () =>
    openDB<Schema>("rummi", 1, {
      upgrade(made) {
        const matches = made.createObjectStore("matches", { keyPath: "id" });
        matches.createIndex("code", "code");
        matches.createIndex("state", ["slot", "state"]);
      },
      // A later version of the page wants to upgrade it.
      blocking: () => void opening?.then((open) => open.close()).finally(forget),
      terminated: forget,
    }))();
  opening.catch(forget);
  return opening;
}

async function writing() {
  const transaction = (await database()).transaction("matches", "readwrite", { durability: "strict" });
  // Where a request fails, that failure is the one to report.
  transaction.done.catch(() => {});
  return transaction;
}

function ofSlot(slot: number, state?: StoredMatch["state"]): IDBKeyRange {
  return IDBKeyRange.bound([slot, state ?? ""], [slot, state ?? "~"]);
}

export async function matchesOf(slot: number, state?: StoredMatch["state"]): Promise<StoredMatch[]> {
  const found = await (await database()).getAllFromIndex("matches", "state", ofSlot(slot, state));
  return found.sort((one, other) => other.changedAt - one.changedAt);
}

/** The table's present match, or else its last. No other tab can then write it. */
export async function holdMatch(code: string, slot: number, holder: string): Promise<StoredMatch | undefined> {
  const { store, done } = await writing();
  const rank = ({ state, changedAt }: StoredMatch) => (state === "playing" ? Number.MAX_VALUE : changedAt);
  const [match] = (await store.index("code").getAll(code))
    .filter((each) => each.slot === slot)
    .sort((one, other) => rank(other) - rank(one));
  if (match) await store.put({ ...match, holder });
  await done;
  return match;
}

/** False, with nothing changed, where another tab holds it or it has been deleted. With `gone` it is deleted. */
export async function writeMatch(match: StoredMatch, isNew: boolean, gone: boolean): Promise<boolean> {
  const { store, done } = await writing();
  const before = await store.get(match.id);
  if (before ? before.holder !== match.holder : !isNew) return false;
  await (gone ? store.delete(match.id) : store.put({ ...before, ...match }));
  await done;
  return true;
}

export async function amendMatch(id: string, change: Partial<StoredMatch>): Promise<void> {
  const { store, done } = await writing();
  const before = await store.get(id);
  if (before) await store.put({ ...before, ...change });
  await done;
}

/** The slot is for someone else now. With `onlyAs` its matches stay, since that may be the same person. */
export async function releaseSlot(slot: number, onlyAs?: string): Promise<void> {
  const { store, done } = await writing();
  for (const match of await store.index("state").getAll(ofSlot(slot)))
    await (onlyAs === undefined ? store.delete(match.id) : store.put({ onlyAs, ...match }));
  await done;
}
