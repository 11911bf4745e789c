// The page's one session, and where its news goes.

import { signal } from "@preact/signals";
import { Phase, type RoomStatus } from "../../generated/core";
import { act, core } from "../core/core";
import { setAddress } from "../platform/back";
import type { Welcome } from "../platform/network/messages";
import { type Identity, type Refusal, Session } from "../platform/network/session";
import { tabStorage } from "../platform/storage";
import { clubs, currentClub, forgetClub, showClub, takeClubPage } from "./clubs";
import { notice, screen } from "./screens";
import { explain } from "./trouble";
import { noteVersion } from "./upgrade";
import { t } from "./words";

export const welcome = signal<Welcome | undefined>(undefined);
/** The server will have no more of this player here. */
export const turnedAway = signal<Refusal | undefined>(undefined);

export const refusedName = signal<{ reason: Refusal; identity: Identity | undefined } | undefined>(undefined);
export const unreachable = signal(false);

export function showHome(): void {
  tabStorage.set("watching", "");
  forgetClub();
  setAddress("/");
  screen.value = { name: "home" };
}

/** Where the player came from: their club, or the first screen. */
export function showStart(): void {
  if (currentClub()) showClub(currentClub());
  else showHome();
}

function tellOfEndedMatch(before: RoomStatus, now: RoomStatus): void {
  if (before.code !== now.code || before.phase === now.phase) return;
  const title = t("notice.match_over");
  if (now.phase === Phase.lobby && before.phase !== Phase.finished && !before.hosting)
    notice.value = { title, text: t("notice.match_over_text") };
  // News of the last match must not cover the next.
  else if (notice.value?.title === title) notice.value = undefined;
}

export const session: Session = new Session({
  welcomed(message) {
    unreachable.value = false;
    clubs.value = message.clubs;
    welcome.value = message;
    noteVersion(message.pageVersion, () => session.online);
  },
  snapshot(room) {
    const before = core.roomStatus();
    act(() => core.followSnapshot(room));
    tellOfEndedMatch(before, core.roomStatus());
    tabStorage.set("watching", room.seat === undefined ? room.code : "");
    setAddress(`/r/${room.code}`);
    const shown = screen.value;
    const replaying =
      shown.name === "replay" && shown.back.name === "room" && core.roomStatus().phase === Phase.finished;
    if (shown.name !== "room" && !replaying) screen.value = { name: "room" };
  },
  event: (event) => act(() => core.followEvent(event)),
  draft: (draft) => act(() => core.followDraft(draft)),
  chat: (line) => act(() => core.hear(line)),
  club: (page) => takeClubPage(page),
  linkLost: (reason) => act(() => core.linkLost(reason?.error)),
  unreachable() {
    unreachable.value = true;
  },
  async dismissed(reason, code) {
    act(() => core.leaveRoom());
    showStart();
    const text = reason.code === "no_such_room" ? t("notice.room_gone") : await explain(reason);
    const playHere = { action: t("notice.play_here"), onAccepted: () => location.assign(`/r/${code}`) };
    notice.value = { title: t("notice.out_of_room"), text, ...(reason.code === "seat_taken" && playHere) };
  },
  nameRefused(reason, identity) {
    refusedName.value = { reason, identity };
  },
  turnedAway(reason) {
    turnedAway.value = reason;
  },
});
