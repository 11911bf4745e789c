// What stands beside a replay's table: the round's chart and turns, and everyone's rack.

import { Avatar } from "../../controls/Avatar";
import { Button } from "../../controls/Button";
import { Tiles } from "../../controls/Tiles";
import { act, study, view } from "../../core/core";
import { say, t } from "../../state/words";
import { Curves } from "./Curve";

export const replay = view(() => study.replay());
const story = view(
  () => study.story(),
  () => study.storyRevision(),
);

/** `onChosen` follows any choice that is best seen on the table. */
export function TurnList({ onChosen }: { onChosen?: () => void }) {
  const { round, rounds, step, seat: holder, seats } = replay.value;
  const { curves, turns, highestWorth } = story.value;
  const pointAt = ({ clientX, buttons, currentTarget }: PointerEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    if (buttons > 0) act(() => study.jumpTo(Math.round((turns.length * (clientX - left)) / width)));
  };
  const choose = (action: () => void) => () => {
    act(action);
    onChosen?.();
  };
  return (
    <>
      <div class="stepper">
        <Button
          icon="back"
          iconOnly
          label={t("replay.earlier_round")}
          disabled={round === 0}
          onClick={() => act(() => study.showRound(round - 1))}
        />
        <output>{t("table.round_of", { round: round + 1, rounds })}</output>
        <Button
          icon="next"
          iconOnly
          label={t("replay.later_round")}
          disabled={round + 1 === rounds}
          onClick={() => act(() => study.showRound(round + 1))}
        />
      </div>
      <figure
        class="chart scrubbed"
        onPointerDown={pointAt}
        onPointerMove={pointAt}
        onPointerUp={() => onChosen && setTimeout(onChosen)}
      >
        <figcaption>{t("replay.chart", { points: highestWorth })}</figcaption>
        <Curves curves={curves.map(({ colour, points }) => ({ colour: `var(--seat${colour})`, points }))} />
        {turns.map(
          (turn) => say(turn.moment) && <b key={turn.step} style={{ left: `${(100 * turn.step) / turns.length}%` }} />,
        )}
        <i style={{ left: `${(100 * step) / Math.max(1, turns.length)}%` }} />
      </figure>
      <h3>{t("replay.racks")}</h3>
      {seats.map((seat) => (
        <button
          key={seat.seat}
          type="button"
          class="row"
          aria-pressed={seat.seat === holder}
          onClick={choose(() => study.viewFrom(seat.seat))}
        >
          <Avatar {...seat} />
          <span class="label">
            <b>{say(seat.name)}</b>
            <Tiles faces={seat.rack} words={say(seat.rackWords) || say(seat.standing)} />
          </span>
        </button>
      ))}
      <h3>{t("log.title")}</h3>
      {turns.map((turn) => (
        <button
          key={turn.step}
          type="button"
          class="turn"
          aria-pressed={turn.step === step}
          style={{ borderColor: `var(--seat${turn.colour})` }}
          onClick={choose(() => study.jumpTo(turn.step))}
        >
          {turn.step}. {say(turn.words)}
          <small>{[say(turn.most), say(turn.moment) && `◆ ${say(turn.moment)}`].filter(Boolean).join(" · ")}</small>
        </button>
      ))}
    </>
  );
}
