// Finds best plays, so that a hint never holds up a drag. Its first message is the module, and each later one a position.

import { type Core, functionsOfCore, type Position } from "../../generated/core";
import { bridgeTo } from "./bridge";

let bridge: Promise<Core> | undefined;

addEventListener(
  "message",
  async ({ data }: MessageEvent<WebAssembly.Module | { position: Position; ticket: number }>) => {
    if (data instanceof WebAssembly.Module) {
      bridge = bridgeTo<Core>(data, functionsOfCore, {});
    } else if (bridge) {
      const { position, ticket } = data as { position: Position; ticket: number };
      postMessage({ ticket, play: (await bridge).bestPlay(position) });
    }
  },
);
