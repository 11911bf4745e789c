// Past matches as files. The server writes them, so that they are the same as its own exports.

import { core } from "../../core/core";
import type { MatchSummary } from "../../platform/network/messages";
import { session } from "../../state/connection";
import { isOnServer } from "../../state/device-history";
import { download } from "../../state/sharing";

const sheetsAtOnce = 100;

function nameFor(matches: MatchSummary[], extension: string): string {
  const ended = new Date(Number(matches[0]?.endedAt ?? 0) * 1000);
  const local = new Date(ended.getTime() - ended.getTimezoneOffset() * 60_000).toISOString();
  return `rummi-${local.slice(0, 10)}-${local.slice(11, 16).replace(":", "")}.${extension}`;
}

export function mayExport(match: MatchSummary): boolean {
  return !match.room && isOnServer(match);
}

export async function saveRecord(match: MatchSummary): Promise<void> {
  const { value } = await session.ask({ case: "exportMatches", value: { matches: [match.id] } });
  download(new File([value as BlobPart], nameFor([match], "json"), { type: "application/json" }));
}

export async function saveSheets(matches: MatchSummary[]): Promise<void> {
  const { values, chosen } = core.csvChoice();
  const semicolons = values[chosen] === "semicolon";
  const parts: BlobPart[] = [];
  for (let from = 0; from < matches.length; from += sheetsAtOnce) {
    const ids = matches.slice(from, from + sheetsAtOnce).map(({ id }) => id);
    const { value } = await session.ask({
      case: "exportMatches",
      value: { matches: ids, csv: true, semicolons, continued: from > 0 },
    });
    parts.push(value as BlobPart);
  }
  download(new File(parts, nameFor(matches, "csv"), { type: "text/csv" }));
}
