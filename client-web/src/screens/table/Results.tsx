// What takes the table's place between rounds, and after the last.

import { Pause } from "../../../generated/core";
import { Avatar } from "../../controls/Avatar";
import { Button } from "../../controls/Button";
import { Drawing } from "../../controls/Drawing";
import { Tiles } from "../../controls/Tiles";
import { Total } from "../../controls/Total";
import { act, core } from "../../core/core";
import { openPanel } from "../../state/room-panels";
import { clock, room, scores } from "../../state/room-views";
import { leaveForGood } from "../../state/rooms";
import { say, t } from "../../state/words";
import { Banner } from "../room/Banner";
import { ChatButton } from "../room/Chat";
import { Confetti, PauseCard } from "./Moments";
import { sharePicture } from "./picture";
import { ScoreSheet } from "./ScoreSheet";
import { Seats } from "./Seats";

const podiumSteps = 3;

function DealVerdict() {
  return <small class={room.value.dealBroken ? "alarm" : "quiet"}>{say(room.value.dealVerdict)}</small>;
}

export function MenuButton() {
  return <Button icon="menu" iconOnly label={t("menu.title")} onClick={openPanel("menu")} />;
}

export function RoundResults({ onShowTable }: { onShowTable: () => void }) {
  const { seated, answered, pause, solo, readyNews } = room.value;
  return (
    <main class="page results">
      <div class="top">
        <Seats />
        <MenuButton />
      </div>
      <h1>{say(scores.value.roundOutcome)}</h1>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="stack scrolls" tabIndex={0}>
        <ScoreSheet scores={scores.value} onChoose={(round) => act(() => core.chooseRound(round))} />
        <DealVerdict />
      </div>
      <div class="stack footer">
        <Banner />
        <p class="good centred" role="status">
          {say(readyNews)}
        </p>
        {pause === Pause.none && clock.value.shown && (
          <p class="quiet centred">{t("results.next_round_in", { count: clock.value.seconds })}</p>
        )}
        <PauseCard />
        <div class="buttons">
          {!solo && <ChatButton iconOnly />}
          <Button label={t("results.final_table")} onClick={onShowTable} />
          {seated && (
            <Button primary disabled={answered} label={t("results.ready")} onClick={() => act(() => core.sayReady())} />
          )}
        </div>
      </div>
    </main>
  );
}

export function PodiumSteps() {
  return (
    <ol class="podium">
      {scores.value.players.slice(0, podiumSteps).map((player) => (
        <li key={player.seat} data-place={player.place}>
          {player.place === 1 && <Drawing name="trophy" />}
          <Avatar {...player} />
          <bdi>{say(player.name)}</bdi>
          <p class="step">
            <b>{player.place}</b>
            <small>{say(player.won)}</small> <small>{t("seat.points", { count: player.total })}</small>
          </p>
        </li>
      ))}
    </ol>
  );
}

export function Podium({ onShowTable }: { onShowTable: () => void }) {
  const { matchId, seated, offersRematch, answered, readyNews, leagueMove, bestPlay, bestSets, solo } = room.value;
  const { players, matchOutcome, ownResult, roundOutcome, scoringNote } = scores.value;
  return (
    <main class="page results finished">
      <div class="heading">
        <h1 class="accent">{say(matchOutcome)}</h1>
        {!solo && <ChatButton iconOnly />}
        <MenuButton />
      </div>
      <p class="own-result" role="status">
        <b>{say(ownResult)}</b> <span>{say(leagueMove)}</span>
      </p>
      <Confetti />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="stack scrolls" tabIndex={0}>
        <PodiumSteps />
        <div class="stack">
          <p class="quiet">
            {say(roundOutcome)} {say(scoringNote)}
          </p>
          {players.slice(podiumSteps).map((player) => (
            <div key={player.seat} class="card row">
              <Avatar {...player} />
              <b class={player.own ? "label accent" : "label"}>
                {player.place}. {say(player.name)}
              </b>
              {say(player.won) && <small>{say(player.won)}</small>}
              <Total value={player.total} unit={t("sheet.points", { count: player.total })} />
            </div>
          ))}
          {bestSets.length > 0 && (
            <div class="on-felt stack">
              <p>{say(bestPlay)}</p>
              <div class="pictures">
                {bestSets.map(({ faces, own, words }, at) => (
                  <Tiles key={at} faces={faces} marked={own} words={say(words)} />
                ))}
              </div>
            </div>
          )}
          <div class="buttons">
            <Button label={t("results.final_table")} onClick={onShowTable} />
            <Button label={t("action.leave")} onClick={() => leaveForGood()} />
          </div>
          <DealVerdict />
        </div>
      </div>
      <div class="stack footer">
        <Banner />
        <p class="accent centred" role="status">
          {say(readyNews)}
        </p>
        {offersRematch && (
          <Button primary disabled={answered} label={t("results.rematch")} onClick={() => act(() => core.sayReady())} />
        )}
        <div class="buttons links">
          <Button label={t("results.scores")} onClick={openPanel("scores")} />
          {seated && (
            <Button
              label={t("results.replay")}
              onClick={async () => (await import("../../state/replays")).replayJustEnded(matchId)}
            />
          )}
          <Button label={t("results.share")} onClick={sharePicture} />
        </div>
      </div>
    </main>
  );
}
