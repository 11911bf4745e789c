// The shared core, once it has loaded. Every call that changes it goes through `act`, and the views then follow.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Core, Cue } from "../../generated/core";
import extrasUrl from "../../generated/extras.wasm";
import roomUrl from "../../generated/room.wasm";

export let core: Core;
export const coreReady = signal(false);

const acts = signal(0);
const cues: [Cue, string][] = [];
export const cueListeners = new Set<(cue: Cue, sound: string) => void>();

export function act<Result>(action: () => Result): Result {
  const result = batch(() => {
    acts.value = acts.peek() + 1;
    return action();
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

async function loadModule(url: string): Promise<Core> {
  const [module, { connectHost }] = await Promise.all([WebAssembly.compileStreaming(fetch(url)), import("../game")]);
  return (await connectHost(module, (cue, sound) => cues.push([cue, sound]))).core;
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

/** The functions that a room needs. */
export const loadCore = once(async () => {
  core = await loadModule(roomUrl);
  coreReady.value = true;
});

/** And all the others. One that both modules have is the room's where its first argument is 0. */
export const loadWholeCore = once(async () => {
  const [extras] = await Promise.all([loadModule(extrasUrl), loadCore()]);
  const functions = core as unknown as Record<string, (...values: unknown[]) => unknown>;
  for (const [name, other] of Object.entries(extras)) {
    const rooms = functions[name];
    functions[name] = rooms ? (...values) => (values[0] === 0 ? rooms : other)(...values) : other;
  }
});
