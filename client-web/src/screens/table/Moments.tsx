// What lies over the felt for a while: who starts, a pause, and going out.

import { CueKind, Pause } from "../../../generated/core";
import { Avatar } from "../../controls/Avatar";
import { Button } from "../../controls/Button";
import { Tiles } from "../../controls/Tiles";
import { act, core } from "../../core/core";
import { stillness } from "../../platform/appearance";
import { room, turn } from "../../state/room-views";
import { say, t } from "../../state/words";
import { perform } from "../room/Banner";
import { announcements } from "./cues";

export function Confetti() {
  if (stillness()) return null;
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: 36 }, (_, at) => (
        <i
          key={at}
          style={{
            left: `${(at * 37) % 100}%`,
            background: `var(--seat${at % 8})`,
            animationDelay: `${(at * at * 83) % 701}ms`,
            "--drift": `${((at * at * 53) % 121) - 60}px`,
          }}
        />
      ))}
    </div>
  );
}

export function RoundStart() {
  const story = say(turn.value.startStory);
  if (!story) return null;
  return (
    <div class="start">
      <div class="pictures">
        {core.turnedUp().map(({ seat, name, faces, words, starts }) => (
          <p key={seat} class={starts ? "starts" : ""}>
            <Tiles faces={faces} words={say(words)} />
            <bdi>{say(name)}</bdi>
          </p>
        ))}
      </div>
      <b>{story}</b>
    </div>
  );
}

export function PauseCard() {
  const { pause, pauseStory, pauseActions, seated, answered, resumeLabel } = room.value;
  if (pause === Pause.none) return null;
  return (
    <div class="banner" role="alert">
      <p>{say(pauseStory)}</p>
      {seated && pause === Pause.byPlayer && (
        <Button primary label={say(resumeLabel)} onClick={() => act(() => core.setPaused(false))} />
      )}
      {pauseActions.map((action) => (
        <Button
          key={action.kind}
          primary={pause === Pause.waiting}
          label={say(action.label)}
          onClick={() => perform(action)}
        />
      ))}
      {seated && pause === Pause.waiting && (
        <Button
          disabled={answered}
          label={t(answered ? "pause.others_must_agree" : "pause.play_on")}
          onClick={() => act(() => core.stopWaiting())}
        />
      )}
    </div>
  );
}

export function Announcement() {
  const cue = announcements.shown.value.at(-1);
  if (!cue) return null;
  const winner = cue.kind === CueKind.wentOut ? room.value.seats[cue.seat] : undefined;
  return (
    <>
      {winner && <Confetti />}
      <p class={winner ? "announcement grand" : "announcement"} role="alert">
        {winner && <Avatar {...winner} />}
        {say(cue.text)}
      </p>
    </>
  );
}
