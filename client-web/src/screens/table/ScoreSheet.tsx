import type { ScoreStatus } from "../../../generated/core";
import { Avatar } from "../../controls/Avatar";
import { Choice } from "../../controls/Form";
import { Tiles } from "../../controls/Tiles";
import { Total } from "../../controls/Total";
import { say, t } from "../../state/words";

/** Each player's total and rounds, and their rack at the end of the chosen round. */
export function ScoreSheet({ scores, onChoose }: { scores: ScoreStatus; onChoose?: (round: number) => void }) {
  const rounds = Array.from({ length: scores.rounds }, (_, round) => String(round + 1));
  return (
    <>
      {scores.rounds > 1 && onChoose && (
        <div class="rounds">
          <span class="quiet">{t("sheet.round")}</span>
          <Choice label={t("sheet.round")} choices={rounds} chosen={scores.chosenRound} onChoose={onChoose} />
        </div>
      )}
      <ol class="scores">
        {scores.players.map((player) => (
          <li key={player.seat} class="card row">
            <Avatar {...player} />
            <div class="label">
              <b class={player.own ? "accent" : ""}>
                {player.place}. <bdi>{say(player.name)}</bdi>
              </b>
              <small>{say(player.note)}</small>
              {player.rack.length > 0 && <Tiles faces={player.rack} words={say(player.rackWords)} />}
              <small class="by-round">
                {player.scores.map((score, round) => (
                  <span
                    key={round}
                    class={`${player.wins[round] ? "good" : ""} ${round === scores.chosenRound ? "chosen" : ""}`}
                  >
                    {score}{" "}
                  </span>
                ))}
              </small>
            </div>
            <Total value={player.total} unit={t("sheet.points", { count: player.total })} />
          </li>
        ))}
      </ol>
      <p class="quiet">{say(scores.scoringNote)}</p>
    </>
  );
}
