// What the page does about each of the core's cues.

import { signal } from "@preact/signals";
import { type Cue, CueKind } from "../../../generated/core";
import { tileImage } from "../../controls/Tiles";
import { cueListeners } from "../../core/core";
import { playSound, vibrate } from "../../platform/alerts";
import { stillness } from "../../platform/appearance";
import { flash } from "../../state/screens";
import { share } from "../../state/sharing";
import { say } from "../../state/words";
import { inviteLink } from "../room/Invite";

/** Each holds a cue for a few seconds. */
function passing(milliseconds: number) {
  const shown = signal<Cue[]>([]);
  return {
    shown,
    add(cue: Cue) {
      shown.value = [...shown.value.filter(({ seat }) => seat !== cue.seat), cue];
      setTimeout(() => {
        shown.value = shown.value.filter((other) => other !== cue);
      }, milliseconds);
    },
  };
}

export const bubbles = passing(4000);
export const announcements = passing(2800);

function flyFromPool(seat: number): void {
  const [from, to] = [".pool", `[data-seat="${seat}"]`].map((place) =>
    document.querySelector(place)?.getBoundingClientRect(),
  );
  if (!from || !to || stillness()) return;
  const tile = document.body.appendChild(document.createElement("i"));
  tile.className = "flying";
  tile.style.backgroundImage = tileImage(undefined);
  const frames = [from, to].map(({ x, y, width }) => ({ transform: `translate(${x + width / 2}px, ${y}px)` }));
  tile.animate(frames, { duration: 450, easing: "ease-in-out" }).onfinish = () => tile.remove();
}

cueListeners.add((cue, sound) => {
  playSound(sound);
  if ([CueKind.turnBegan, CueKind.timeIsShort, CueKind.timeIsUp, CueKind.nudged].includes(cue.kind)) vibrate();
  if (cue.kind === CueKind.refused) flash(say(cue.text), true);
  if (cue.kind === CueKind.judged || cue.kind === CueKind.nudged) flash(say(cue.text));
  if (cue.kind === CueKind.announced || cue.kind === CueKind.wentOut) announcements.add(cue);
  if (cue.kind === CueKind.seatSaid) bubbles.add(cue);
  if (cue.kind === CueKind.seatDrew) flyFromPool(cue.seat);
  if (cue.kind === CueKind.toShare) share(`${say(cue.text)} ${inviteLink()}`);
});
