// The page's one session, and where its news goes.

import { signal } from "@preact/signals";
import { CueKind, Phase, Way } from "../../generated/core";
import { core, cueListeners } from "../core/core";
import { setAddress } from "../platform/back";
import type { Order, Error as ServerError, Welcome } from "../platform/network/messages";
import type { Refusal } from "../platform/network/refusal";
import { tabStorage } from "../platform/storage";
import { currentClub, forgetClub, showClub, takeClubPage } from "./clubs";
import { enter, isOwnTable } from "./rooms";
import { notice, screen } from "./screens";
import { Session } from "./session";
import { report } from "./trouble";
import { noteVersion } from "./upgrade";
import { say, t } from "./words";

export const welcome = signal<Welcome | undefined>(undefined);
/** The server will have no more of this player here. */
export const turnedAway = signal<Refusal | undefined>(undefined);

/** Of someone new. */
export const refusedName = signal<Refusal | undefined>(undefined);
export const unreachable = signal(false);

export function showHome(): void {
  tabStorage.set("own_table", "");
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

/** Says why the player is out of the room, and offers any way back. */
export function showDismissal(reason: ServerError, code: string): void {
  const { text, way, action } = core.dismissal(reason);
  showStart();
  const onAccepted = () => enter(code, way, true).catch(report);
  notice.value = {
    title: t("notice.out_of_room"),
    text: say(text),
    ...(way !== Way.none && { action: say(action), onAccepted }),
  };
}

cueListeners.add(({ kind }) => {
  if (kind !== CueKind.matchLost && kind !== CueKind.matchBegan) return;
  const title = t("notice.match_over");
  if (kind === CueKind.matchLost) notice.value = { title, text: t("notice.match_over_text") };
  else if (notice.value?.title === title) notice.value = undefined;
});

export const session: Session = new Session({
  club: (page) => takeClubPage(page),
  unreachable() {
    unreachable.value = true;
  },
});

/** The session's listener in core/page/page.hpp calls these by name. */
export const sessionHost = {
  transmit: (id: number, order: Order) => session.transmit(id, order),
  reconnect: () => session.socket.reopen(),
  welcomed() {
    unreachable.value = false;
    welcome.value = session.account;
    noteVersion(session.account?.pageVersion ?? "", () => session.online);
  },
  accountChanged() {
    welcome.value = session.account;
  },
  enteredRoom(code: string, watching: boolean) {
    tabStorage.set("watching", watching ? code : "");
    // Whoever else opened the address of a table that runs here would find nothing.
    tabStorage.set("own_table", isOwnTable(code) ? code : "");
    setAddress(isOwnTable(code) ? "/" : `/r/${code}`);
    // From a podium the player may have gone on to the review, and from there to practise.
    const shown = screen.value.name === "puzzle" ? screen.value.back : screen.value;
    const replaying =
      shown.name === "replay" && shown.back.name === "room" && core.roomStatus().phase === Phase.finished;
    if (screen.value.name !== "room" && !replaying) screen.value = { name: "room" };
  },
  dismissed: showDismissal,
  nameRefused(error: ServerError) {
    refusedName.value = session.refusalOf(error);
  },
  turnedAway(error: ServerError, lasting: boolean) {
    session.socket.fail();
    if (lasting) turnedAway.value = session.refusalOf(error);
  },
};
