import { useRef } from "preact/hooks";
import type { SeatRow } from "../../../generated/core";
import { Avatar } from "../../controls/Avatar";
import { Drawing } from "../../controls/Drawing";
import { openPanel } from "../../state/room-panels";
import { clock, room } from "../../state/room-views";
import { say, t } from "../../state/words";
import { bubbles } from "./cues";

/** It alone is drawn again each second. */
function Timed({ seat }: { seat: SeatRow }) {
  const { shown, text, share, warning } = clock.value;
  return (
    <>
      <span class={warning ? "ring warning" : "ring"} style={{ "--share": shown ? share : 1 }} aria-hidden="true">
        <Avatar {...seat} />
      </span>
      {shown && (
        <span class={warning ? "time warning" : "time"} aria-hidden="true">
          {say(text)}
        </span>
      )}
    </>
  );
}

function SpokenClock() {
  return (
    <span class="unseen" role="timer">
      {clock.value.shown && say(clock.value.text)}
    </span>
  );
}

function Seat({ seat, moved }: { seat: SeatRow; moved: boolean }) {
  const name = say(seat.name);
  const flag = seat.away ? "pause" : seat.ready ? "tick" : seat.helped && "plus";
  const said = bubbles.shown.value.find((cue) => cue.seat === seat.seat);
  const standing = [t("seat.points", { count: seat.total }), say(seat.status)].filter(Boolean).join(" · ");
  return (
    <div
      class={`seat${seat.moving ? " moving" : ""}${moved ? " moved" : ""}${seat.away ? " away" : ""}`}
      data-seat={seat.seat}
    >
      <button type="button" onClick={openPanel(seat.seat)}>
        {seat.moving ? <Timed seat={seat} /> : <Avatar {...seat} />}
        <b class={seat.own ? "name accent" : "name"}>{name}</b>
        <span class="unseen">{`, ${t("tile.count", { count: seat.tiles })}, ${standing}`}</span>
        <span class="held" aria-hidden="true">
          <i style={{ "--held": seat.tiles }} />
          {seat.tiles}
        </span>
        <small class="status" aria-hidden="true">
          {standing}
        </small>
        {flag && (
          <span class={`flag ${flag}`}>
            <Drawing name={flag} />
          </span>
        )}
      </button>
      {said && (
        <p class={said.picture ? "bubble reaction" : "bubble"} role="status">
          {said.picture && <Drawing name={said.picture} />}
          <bdi class={said.picture ? "unseen" : ""}>{say(said.text)}</bdi>
        </p>
      )}
    </div>
  );
}

export function Seats() {
  const { seats, mover } = room.value;
  // The tiles of a turn that has just ended fly from the one who played it.
  const lastMover = useRef(mover);
  const moved = lastMover.current;
  lastMover.current = mover;
  return (
    <div class="seats" data-count={seats.length}>
      {seats.map((seat) => (
        <Seat key={seat.seat} seat={seat} moved={seat.seat === moved} />
      ))}
      <SpokenClock />
    </div>
  );
}
