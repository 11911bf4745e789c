import { Board, Phase, type SeatRow } from "../../../generated/core";
import { Avatar } from "../../controls/Avatar";
import { Qr } from "../../controls/Qr";
import { useBack } from "../../platform/back";
import { clock, outage, room, rules, scores, turn } from "../../state/room-views";
import { stepOut } from "../../state/rooms";
import { say, t } from "../../state/words";
import { inviteLink } from "../room/Invite";
import { announcements } from "../table/cues";
import { Announcement, Confetti, RoundStart } from "../table/Moments";
import { PlayArea } from "../table/PlayArea";
import { PodiumSteps } from "../table/Results";
import { ScoreSheet } from "../table/ScoreSheet";
import { Pool } from "../table/TableScreen";

function Trouble() {
  const words = say(outage.value) || say(room.value.pauseStory);
  return words ? (
    <p class="banner" role="alert">
      {words}
    </p>
  ) : null;
}

function Lobby() {
  const { code, seats, hostName } = room.value;
  return (
    <main class="tv-lobby">
      <Qr text={inviteLink()} label={t("share.qr")} />
      <div class="stack">
        <h1>{t("tv.scan")}</h1>
        <p class="tv-code">{code}</p>
        <p class="quiet">{say(rules.value.summary)}</p>
        {seats.map((seat) => (
          <p key={seat.seat} class="row">
            <Avatar {...seat} />
            <bdi>{say(seat.name)}</bdi>
          </p>
        ))}
        <p class="quiet">{t("lobby.waiting_for_host", { name: say(hostName) })}</p>
        <Trouble />
      </div>
    </main>
  );
}

function Seat({ seat }: { seat: SeatRow }) {
  return (
    <div class={`tv-seat${seat.moving ? " moving" : ""}${seat.away ? " away" : ""}`} data-seat={seat.seat}>
      <Avatar {...seat} />
      <bdi>{say(seat.name)}</bdi>
      <small>
        {t("tile.count", { count: seat.tiles })} · <b>{t("seat.points", { count: seat.total })}</b>
      </small>
    </div>
  );
}

function Clock() {
  const { shown, text, warning } = clock.value;
  return shown ? (
    <b class={warning ? "tv-clock alarm" : "tv-clock"} role="timer">
      {say(text)}
    </b>
  ) : null;
}

function Table() {
  const { seats, tilesHidden } = room.value;
  return (
    <PlayArea
      board={Board.room}
      rackless
      watching
      tilesHidden={tilesHidden}
      top={seats.map((seat) => <Seat key={seat.seat} seat={seat} />)}
      strip={
        <>
          <Clock />
          <p class="prompt">
            <b class="accent">{say(turn.value.prompt)}</b>
          </p>
          <Pool />
        </>
      }
      bar={null}
      notes={<Trouble />}
    >
      {!tilesHidden && <RoundStart />}
      <Announcement />
    </PlayArea>
  );
}

function Results() {
  const finished = room.value.phase === Phase.finished;
  return (
    <main class="tv-results" data-count={room.value.seats.length}>
      <h1 class="accent">{say(finished ? scores.value.matchOutcome : scores.value.roundOutcome)}</h1>
      {finished && <Confetti />}
      {finished && <PodiumSteps />}
      <ScoreSheet scores={scores.value} />
      <Trouble />
    </main>
  );
}

export function RoomOnScreen() {
  useBack(stepOut);
  const { phase } = room.value;
  if (phase === Phase.lobby) return <Lobby />;
  return phase === Phase.playing || announcements.shown.value.length > 0 ? <Table /> : <Results />;
}
