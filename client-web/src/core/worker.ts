// Thinks, so that neither a hint nor the computer holds up a drag. Its first message is the module, which it answers
// once it is ready. Each later one is a question.

import { functionsOfStudy, type Study } from "../../generated/core";
import { bridgeTo } from "./bridge";
import type { Thought } from "./thinking";

let study: Study;

addEventListener(
  "message",
  async ({ data }: MessageEvent<WebAssembly.Module | { name: Thought; question: never; ticket: number }>) => {
    if (data instanceof WebAssembly.Module) {
      study = await bridgeTo<Study>(data, functionsOfStudy, {});
      postMessage("ready");
    } else {
      const { name, question, ticket } = data as { name: Thought; question: never; ticket: number };
      postMessage({ ticket, answer: study[name](question) });
    }
  },
);
