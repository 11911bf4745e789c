// Tells the player, one piece at a time, what others have done about their place in a club.

import { effect, untracked } from "@preact/signals";
import { type NewsCard, Phase } from "../../generated/core";
import { core, view } from "../core/core";
import { session, welcome } from "./connection";
import { flash, notice, screen } from "./screens";
import { report } from "./trouble";
import { say } from "./words";

const phase = view(() => core.roomStatus().phase);
/** The server lists each until its answer has arrived. */
const shown = new Set<number>();

function show({ id, title, text, action, dismissal, quiet }: NewsCard): void {
  const answer = (accept: boolean) => () => {
    shown.add(id);
    session.ask({ case: "answerNews", value: { id: BigInt(id), accept } }).catch(report);
  };
  if (quiet) {
    flash(say(text));
    answer(false)();
  } else {
    // A question that is closed with no answer is asked again at the next visit.
    const choices = say(action)
      ? { action: say(action), dismissal: say(dismissal), onAccepted: answer(true), onClosed: () => void shown.add(id) }
      : {};
    notice.value = { title: say(title), text: say(text), onDismissed: answer(false), ...choices };
  }
}

function review(): void {
  const news = welcome.value?.news.filter(({ id }) => !shown.has(Number(id))) ?? [];
  if (news.length === 0 || notice.value) return;
  const playing = screen.value.name === "room" && [Phase.playing, Phase.betweenRounds].includes(phase.value);
  const card = core.nextNews(news, playing);
  if (card) untracked(() => show(card));
}

export function followClubNews(): void {
  effect(review);
}
