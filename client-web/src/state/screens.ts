// Which screen is on show, and what lies over it.

import { signal } from "@preact/signals";
import type { PuzzleKind } from "../../generated/core";
import type { MatchSummary } from "../platform/network/messages";

export type OperatorPart = "people" | "rooms" | "clubs" | "password" | "operators";

export type Screen =
  | { name: "home" | "join" | "room" | "history" | "pass" | "score" }
  | { name: "sheet"; id: string }
  | { name: "operator"; part?: OperatorPart }
  | { name: "standings"; back: Screen }
  | { name: "tutorial"; lesson?: number; back?: Screen }
  | { name: "invite"; code: string }
  | { name: "clubInvite"; token: string }
  | { name: "club"; part?: "history" | "league" }
  | { name: "puzzle"; kind?: PuzzleKind; back: Screen }
  | { name: "match"; match: MatchSummary; own: boolean; back: Screen }
  | { name: "records"; file: string; matches: MatchSummary[]; back: Screen }
  | { name: "replay"; back: Screen };

export const screen = signal<Screen>({ name: "home" });

/** The panels that any screen can open. */
export const panel = signal<
  "settings" | "rules" | "players" | "devices" | "hosting" | "newClub" | "notifications" | undefined
>(undefined);

/** Something that the player must read before going on. With an action, it is a question. */
export interface Notice {
  title?: string;
  text: string;
  action?: string;
  /** What the other button says, where "Cancel" would be wrong. */
  dismissal?: string;
  onAccepted?: () => void;
  onDismissed?: () => void;
  /** For Back and Escape, where they must not do what that button does. */
  onClosed?: () => void;
}

export const notice = signal<Notice | undefined>(undefined);

export function confirm(text: string, action: string, onAccepted: () => void): void {
  notice.value = { text, action, onAccepted };
}

export const toast = signal<{ text: string; alarming: boolean } | undefined>(undefined);
let fading = 0;

/** Words that show for a moment and get in the way of nothing. */
export function flash(text: string, alarming = false): void {
  toast.value = { text, alarming };
  clearTimeout(fading);
  fading = window.setTimeout(() => {
    toast.value = undefined;
  }, 4500);
}
