// What the core needs of the browser. core/browser.hpp and core/page/page.hpp call these by name.

import { sha256 } from "@noble/hashes/sha2";
import {
  type Core,
  functionsOfCore,
  functionsOfStudy,
  type MatchReview,
  type PlayQuestion,
  type Plays,
  type ReviewTask,
  type Study,
} from "../../generated/core";
import { bridgeTo } from "../core/bridge";
import { act, core, queueCue } from "../core/core";
import { inWorker } from "../core/thinking";
import * as libraries from "../platform/libraries";
import type { Rules, Error as ServerError } from "../platform/network/messages";
import { bigScreen } from "../platform/site";
import { setting } from "../platform/storage";
import { monthOf } from "../platform/today";
import { resubscribe } from "./agenda";
import { tellClub } from "./clubs";
import { session, sessionHost } from "./connection";
import { noteWelcome, recallOwn, rememberOwn, showStoredProfile, watchPlayer } from "./players";
import { report } from "./trouble";
import { say } from "./words";

export { followAgenda } from "./agenda";
export { followClubNews } from "./club-news";
export { followWorker } from "./upgrade";

/** Modules that are fetched later add their own. */
export const host = {
  ...libraries,
  ...sessionHost,
  welcomed() {
    noteWelcome();
    sessionHost.welcomed();
    resubscribe();
  },
  accountChanged() {
    showStoredProfile();
    sessionHost.accountChanged();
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
    afar: bigScreen,
  }),
  region: () => ({
    language: navigator.language,
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    decimalComma: (1.5).toLocaleString().includes(","),
  }),
  recall: recallOwn,
  remember(key: string, value: string) {
    rememberOwn(key, value);
    core.noteStored(key);
  },
  findPlays: (question: PlayQuestion, done: (plays: Plays) => void) =>
    void inWorker("findPlays", question).then((plays) => act(() => done(plays)), report),
  review(task: ReviewTask, done: (review: MatchReview) => void) {
    const stillTheirs = watchPlayer();
    inWorker("review", task).then((review) => stillTheirs() && act(() => done(review)), report);
  },
  setClubRules: (rules: Rules, title: string) => tellClub({ case: "rules", value: { ...rules, title } }).catch(report),
};

export function startCore(module: WebAssembly.Module): Promise<Core> {
  return bridgeTo<Core>(module, functionsOfCore, host);
}

export function startStudy(module: WebAssembly.Module): Promise<Study> {
  return bridgeTo<Study>(module, functionsOfStudy, host);
}
