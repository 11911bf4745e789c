// Opening a file of match records, with no server.

import { fromJsonString } from "@bufbuild/protobuf";
import { type ReadMatch, RecordFault, type WrittenMatch } from "../../generated/core";
import { MatchRecordSchema } from "../../generated/rummi/v1/record_pb";
import { study } from "../core/core";
import type { MatchSummary } from "../platform/network/messages";
import { keepFromFile } from "./device-history";
import { notice, screen } from "./screens";
import { say, t } from "./words";

/** Far more than the most records that are opened take. What lies beyond it is not even read. */
const mostBytes = 64 << 20;

function secondsOf(date: string): bigint {
  return BigInt(Math.floor(Date.parse(date.replace(" ", "T")) / 1000));
}

/** The core reads a word that it does not know as the usual one. */
function agree(written: object = {}, read: object = {}): boolean {
  const words = new Map(Object.entries(read));
  return Object.entries(written).every(
    ([key, word]) =>
      typeof word !== "string" ||
      !word ||
      !words.has(key) ||
      key === "title" ||
      words.get(key) === word.trim().toLowerCase(),
  );
}

function read(text: string): ReadMatch {
  try {
    const record = fromJsonString(MatchRecordSchema, text, { ignoreUnknownFields: true });
    const found = study.readRecord(record as WrittenMatch);
    if (found.match && !agree(record.rules, found.match.summary?.rules))
      return { match: undefined, fault: RecordFault.broken };
    const { id, startedAt, endedAt } = record;
    Object.assign(
      found.match?.summary ?? {},
      found.match && { id, startedAt: secondsOf(startedAt), endedAt: secondsOf(endedAt) },
    );
    return found;
  } catch {
    return { match: undefined, fault: RecordFault.notARecord };
  }
}

export async function openRecords(file: File): Promise<void> {
  const back = screen.value;
  // The core takes bytes as they are wherever it takes text.
  const content = new Uint8Array(await file.slice(0, mostBytes).arrayBuffer()) as unknown as string;
  const { texts, trouble } = study.recordsIn(file.name, content);
  const matches: MatchSummary[] = [];
  const troubles: string[] = [];
  for (const [at, text] of texts.entries()) {
    const { match, fault } = read(text);
    if (match?.summary) {
      keepFromFile(match.summary, match.rounds);
      matches.push(match.summary);
    } else troubles.push(say(study.recordTrouble(file.name, at + 1, fault)));
  }
  const text = troubles[0] ?? say(trouble);
  if (text) notice.value = { title: t("notice.failed"), text };
  if (matches.length > 0) screen.value = { name: "records", file: file.name, matches, back };
}
