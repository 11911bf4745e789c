// What takes the table's place between rounds, and after the last.

import { Pause } from "../../../generated/core";
import { Avatar } from "../../controls/Avatar";
import { Button } from "../../controls/Button";
import { Tiles } from "../../controls/Tiles";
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
  const { seated, answered, pause, solo } = room.value;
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
          <Avatar {...player} name={say(player.name)} />
          <bdi>{say(player.name)}</bdi>
          {say(player.won) && <small>{say(player.won)}</small>}
          <b>{player.total}</b>
        </li>
      ))}
    </ol>
  );
}

export function Podium({ onShowTable }: { onShowTable: () => void }) {
  const { matchId, seated, offersRematch, answered, rematchNews, bestPlay, bestSets, solo } = room.value;
  const { players, matchOutcome } = scores.value;
  return (
    <main class="page results">
      <div class="heading">
        <h1 class="accent">{say(matchOutcome)}</h1>
        {!solo && <ChatButton iconOnly />}
        <MenuButton />
      </div>
      <Confetti />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="stack scrolls" tabIndex={0}>
        <PodiumSteps />
        {bestSets.length > 0 && (
          <div class="card stack">
            <p class="quiet">{say(bestPlay)}</p>
            <div class="pictures">
              {bestSets.map(({ faces, words }, at) => (
                <Tiles key={at} faces={faces} words={say(words)} />
              ))}
            </div>
          </div>
        )}
        {players.slice(podiumSteps).map((player) => (
          <div key={player.seat} class="card row">
            <Avatar {...player} name={say(player.name)} />
            <b class="label">
              {player.place}. {say(player.name)}
            </b>
            {say(player.won) && <small>{say(player.won)}</small>}
            <b class="total">{player.total}</b>
          </div>
        ))}
        <div class="buttons">
          <Button label={t("results.final_table")} onClick={onShowTable} />
          <Button label={t("action.leave")} onClick={() => leaveForGood()} />
        </div>
        <DealVerdict />
      </div>
      <div class="stack footer">
        <Banner />
        <p class="accent centred" role="status">
          {say(rematchNews)}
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
