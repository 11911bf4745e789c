// The matches that this device has played by itself, and their way to the server's history.

import { effect, signal } from "@preact/signals";
import { amendMatch, matchesOf, type StoredMatch } from "../platform/match-store";
import { isRefusal, Refusal } from "../platform/network/refusal";
import { presentSlot } from "../platform/storage";
import { session, welcome } from "./connection";

/** A message may have 4 KiB. */
const bytesInPart = 3800;

/** It rises whenever they may have changed. */
export const ownRevision = signal(0);
let sending = Promise.resolve();
/** The players of whom the server takes no more. The next visit tries again. */
const overQuota = new Set<number>();

export function noteOwnMatches(): void {
  ownRevision.value++;
}

async function send({ slot, bytes: stored }: StoredMatch): Promise<string> {
  const bytes = (await import("../platform/network/codec")).bytesToSend(stored);
  for (let offset = 0; ; offset += bytesInPart) {
    if (slot !== presentSlot.peek() || !welcome.peek()) throw new Refusal("cancelled");
    const last = offset + bytesInPart >= bytes.length;
    const { value } = await session.ask({
      case: "sendMatch",
      value: { offset, part: bytes.subarray(offset, offset + bytesInPart), last },
    });
    if (last) return String(value);
  }
}

async function sendAll(slot: number, name: string): Promise<void> {
  for (const match of overQuota.has(slot) ? [] : (await matchesOf(slot, "unsent")).reverse()) {
    if ((match.onlyAs ?? name) !== name) continue;
    try {
      await amendMatch(match.id, { state: "ended", serverId: await send(match) });
    } catch (failure) {
      if (isRefusal(failure, "too_many_matches")) overQuota.add(slot);
      if (!isRefusal(failure, "bad_match", "message_too_large")) throw failure;
      await amendMatch(match.id, { state: "ended" });
    }
    noteOwnMatches();
  }
}

// Each new connection brings a new welcome, and so another try.
effect(() => {
  ownRevision.value;
  const [account, slot] = [welcome.value, presentSlot.peek()];
  if (account?.mayPlaySolo) sending = sending.then(() => sendAll(slot, account.name)).catch(() => {});
});
