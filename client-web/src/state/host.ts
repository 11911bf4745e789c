// What the core needs of the browser. core/page.hpp calls these by name.

import { sha256 } from "@noble/hashes/sha2";
import type { Core, Play, Position } from "../../generated/core";
import { bridgeTo } from "../core/bridge";
import { act, queueCue } from "../core/core";
import { findBestPlay } from "../core/hints";
import * as libraries from "../platform/libraries";
import type { Rules, Error as ServerError, Welcome } from "../platform/network/messages";
import { ownKey, setting, storage } from "../platform/storage";
import { monthOf } from "../platform/today";
import { tellClub } from "./clubs";
import { session, sessionHost } from "./connection";
import { noteProfile, noteWelcome, player } from "./players";
import { report } from "./trouble";
import { say } from "./words";

export { followClubNews } from "./club-news";

/** The name and the look are in the note of the player, which the first screen reads before the core has loaded. */
function recall(key: string): string {
  const present = player.peek();
  if (key === "name") return present?.name ?? "";
  return key === "look" ? `${present?.picture} ${present?.colour}` : setting(key);
}

function remember(key: string, value: string): void {
  const [picture = 0, colour = 0] = key === "look" ? value.split(" ").map(Number) : [];
  if (key === "name") noteProfile({ name: value });
  else if (key === "look") noteProfile({ picture, colour });
  else storage.set(ownKey(key), value);
}

export function connectHost(module: WebAssembly.Module): Promise<Core> {
  return bridgeTo(module, {
    ...libraries,
    ...sessionHost,
    welcomed(message: Welcome) {
      noteWelcome();
      sessionHost.welcomed(message);
    },
    profileRefused: (error: ServerError) => void report(session.refusalOf(error)),
    randomNumber: () => Number((crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n) >> 11n),
    cue: queueCue,
    say,
    monthOf,
    sha256,
    now: () => performance.now(),
    unixSeconds: () => Date.now() / 1000,
    after: (delay: number, action: () => void) => setTimeout(act, delay, action),
    style: () => ({
      largeTiles: setting("large_tiles") === "true",
      touch: matchMedia("(pointer: coarse), (max-width: 599px), (max-height: 499px)").matches,
    }),
    region: () => ({
      language: navigator.language,
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      decimalComma: (1.5).toLocaleString().includes(","),
    }),
    recall,
    remember,
    findBestPlay: (position: Position, done: (play: Play) => void) =>
      void findBestPlay(position).then((play) => act(() => done(play)), report),
    setClubRules: (rules: Rules, title: string) =>
      tellClub({ case: "rules", value: { ...rules, title } }).catch(report),
  });
}
