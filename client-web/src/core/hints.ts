// The page's side of the worker that finds best plays.

import type { Play, Position } from "../../generated/core";
import { compileCore, once } from "./core";

const waiting = new Map<number, (play: Play) => void>();
let lastTicket = 0;

/** Where hints are allowed, so that the first does not wait for it. */
export const prepareHints = once(async () => {
  const module = await compileCore();
  const worker = new Worker(WORKER_URL);
  worker.postMessage(module);
  worker.onmessage = ({ data }: MessageEvent<{ ticket: number; play: Play }>) => {
    waiting.get(data.ticket)?.(data.play);
    waiting.delete(data.ticket);
  };
  return worker;
});

export async function findBestPlay(position: Position): Promise<Play> {
  (await prepareHints()).postMessage({ position, ticket: ++lastTicket });
  return new Promise((resolve) => waiting.set(lastTicket, resolve));
}
