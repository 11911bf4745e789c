// The player's matches, wherever in the page they are: the count in the title, the way to the next, and notices.
import { effect } from "@preact/signals";
import { CueKind } from "../../generated/core";
import { act, core, cueListeners, view } from "../core/core";
import type { Notice } from "../platform/network/messages";
import { setting } from "../platform/storage";
import { session, showHome } from "./connection";
import { roomPanel } from "./room-panels";
import { room, turn } from "./room-views";
import { returnTo } from "./rooms";
import { flash, screen } from "./screens";
import { report } from "./trouble";
import { say, t } from "./words";

const turnsDue = view(() => core.turnsDue());

function showCount(): void {
  const mine = screen.value.name === "room" && turn.value.mine;
  const count = turnsDue.value + Number(mine && room.value.overDays);
  document.title = (count > 0 ? `(${count}) ` : "") + (mine ? t("window.your_turn") : "Rummi");
  navigator.setAppBadge?.(count).catch(() => {});
}

/** A page that is being looked at tells the player itself, and then none of their devices needs to. */
function takeNotice(notice: Notice): void {
  if (document.hidden) return;
  const { title, body } = core.noticeWords(notice);
  const onShow = screen.value.name === "room" && notice.room === room.value.code;
  if (!onShow) flash(`${say(title)} · ${say(body)}`);
  session.ask({ case: "acknowledge", value: notice }).catch(() => {});
}

function moveOn(): void {
  const next = core.nextMatch();
  act(core.stepOut);
  showHome();
  if (next) returnTo(next.code).catch(report);
}

/** An iPhone never says that its subscription has changed, and the language or the time zone may have too. */
export function resubscribe(): void {
  if (setting("notices/on")) import("./notifications").then((loaded) => loaded.renew()).catch(() => {});
}

export function followAgenda(): void {
  const noteVisibility = () => act(() => core.setVisible(!document.hidden));
  document.addEventListener("visibilitychange", noteVisibility);
  noteVisibility();
  effect(showCount);
  session.onNotice = takeNotice;
  cueListeners.add(({ kind }) => {
    if (kind === CueKind.movesOn) moveOn();
    if (kind === CueKind.resultDue) roomPanel.value = "scores";
  });
}
