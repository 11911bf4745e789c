// What the core needs of the browser. core/page.hpp calls these by name.

import { sha256 } from "@noble/hashes/sha2";
import type { Cue, Position } from "../../generated/core";
import { tellClub } from "../app/clubs";
import { session } from "../app/connection";
import { kept, setting } from "../app/kept";
import { ownKey, player } from "../app/players";
import { report } from "../app/trouble";
import type { Order, Rules } from "../network/messages";
import { Refusal } from "../network/session";
import { type Bridge, bridgeTo } from "./bridge";
import { act } from "./core";
import { findBestPlay } from "./hints";

export async function connectHost(module: WebAssembly.Module, cue: (cue: Cue, sound: string) => void): Promise<Bridge> {
  const resume = (ticket: number, value?: unknown) => act(() => bridge.resume(ticket, value));
  const bridge = await bridgeTo(module, {
    cue,
    sha256,
    now: () => performance.now(),
    unixSeconds: () => Date.now() / 1000,
    after: (delay: number, ticket: number) => setTimeout(resume, delay, ticket),
    style: () => ({
      largeTiles: setting("large_tiles") === "true",
      touch: matchMedia("(pointer: coarse), (max-width: 599px), (max-height: 499px)").matches,
    }),
    region: () => ({
      language: navigator.language,
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      decimalComma: (1.5).toLocaleString().includes(","),
    }),
    // A look belongs to the player, who may share this browser or have come from another.
    recall: (key: string) =>
      key === "look" ? `${player.peek()?.picture} ${player.peek()?.colour}` : setting(ownKey(key)),
    remember: (key: string, value: string) => kept.set(ownKey(key), value),
    findBestPlay: (position: Position, ticket: number) =>
      void findBestPlay(position).then((play) => resume(ticket, play), report),
    setClubRules: (rules: Rules, title: string) =>
      tellClub({ case: "rules", value: { ...rules, title } }).catch(report),
    send(order: Order, ticket?: number) {
      if (ticket === undefined) return session.tell(order);
      session.ask(order).then(
        () => resume(ticket),
        (failure) => failure instanceof Refusal && failure.code !== "cancelled" && resume(ticket, failure),
      );
    },
  });
  return bridge;
}
