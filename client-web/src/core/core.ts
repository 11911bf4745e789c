// The shared core, once it has loaded. Every call that changes it goes through `act`, and the views then follow.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { Board, type Core, type Cue, type Study } from "../../generated/core";
import coreUrl from "../../generated/page.wasm";
import studyUrl from "../../generated/study.wasm";
import { assetUrl, standalone } from "../platform/site";

export let core: Core;
/** Its second module, for all that needs no server. */
export let study: Study;

export function coreOf(board: Board): Core | Study {
  return board === Board.room ? core : study;
}

const acts = signal(0);
const cues: [Cue, string][] = [];
export const cueListeners = new Set<(cue: Cue, sound: string) => void>();

export function act<Result>(action: () => Result): Result {
  const result = batch(() => {
    acts.value = acts.peek() + 1;
    const done = action();
    // The action may have read a view before it changed the core.
    acts.value = acts.peek() + 1;
    return done;
  });
  for (const [cue, sound] of cues.splice(0)) for (const listener of cueListeners) listener(cue, sound);
  return result;
}

/** A value of the core that changes only when it differs. With a revision, it is not even read until that rises. */
export function view<Value>(read: () => Value, revision?: () => number): ReadonlySignal<Value> {
  let last: { mark: string | number; value: Value } | undefined;
  return computed(() => {
    acts.value;
    const number = revision?.();
    if (last && number === last.mark) return last.value;
    const value = read();
    const mark = number ?? JSON.stringify(value);
    if (last?.mark !== mark) last = { mark, value };
    return last.value;
  });
}

/** One that has failed is tried again. */
export function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () => {
    loading ??= load().catch((failure) => {
      loading = undefined;
      throw failure;
    });
    return loading;
  };
}

async function compile(name: string): Promise<WebAssembly.Module> {
  const answer = fetch(assetUrl(name));
  // Compiling as it arrives takes the right content type, which a static host may not give.
  return standalone ? WebAssembly.compile(await (await answer).arrayBuffer()) : WebAssembly.compileStreaming(answer);
}

export const compileCore = once(() => compile(coreUrl));

export const compileStudy = once(() => compile(studyUrl));

export function queueCue(cue: Cue, sound: string): void {
  cues.push([cue, sound]);
}

export function setCore(started: Core): void {
  core = started;
}

export function setStudy(started: Study): void {
  study = started;
}
