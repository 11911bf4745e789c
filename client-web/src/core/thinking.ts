// The page's side of the worker that thinks: for hints, reviews and the computer.

import type { Study } from "../../generated/core";
import { assetUrl } from "../platform/site";
import { compileStudy, once } from "./core";

export type Thought = "findPlays" | "review" | "think";

const waiting = new Map<number, (answer: never) => void>();
let lastTicket = 0;

/** Where it will be needed, so that the first thought does not wait for it. */
export const prepareToThink = once(async () => {
  const module = await compileStudy();
  const worker = new Worker(assetUrl(WORKER_URL));
  worker.postMessage(module);
  await new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = () => reject(new TypeError("The worker has not loaded."));
  });
  worker.onmessage = ({ data }: MessageEvent<{ ticket: number; answer: never }>) => {
    waiting.get(data.ticket)?.(data.answer);
    waiting.delete(data.ticket);
  };
  return worker;
});

export async function inWorker<Name extends Thought>(
  name: Name,
  question: Parameters<Study[Name]>[0],
): Promise<ReturnType<Study[Name]>> {
  (await prepareToThink()).postMessage({ name, question, ticket: ++lastTicket });
  return new Promise((resolve) => waiting.set(lastTicket, resolve));
}
