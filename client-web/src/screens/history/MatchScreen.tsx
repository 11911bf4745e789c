import { useMemo } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Page } from "../../controls/Page";
import { act, study, view } from "../../core/core";
import type { MatchSummary } from "../../platform/network/messages";
import { replay } from "../../state/replays";
import { returnTo } from "../../state/rooms";
import { type Screen, screen } from "../../state/screens";
import { say, t } from "../../state/words";
import { CsvSetting } from "../settings/ChoiceSetting";
import { ScoreSheet } from "../table/ScoreSheet";
import { saveRecord, saveSheets } from "./files";

const pastScores = view(() => study.pastScores());

export function MatchScreen({ match, own, back }: { match: MatchSummary; own: boolean; back: Screen }) {
  useMemo(() => study.showPastScores(match, own), [match]);
  const scores = pastScores.value && study.pastScores();
  const footer = (
    <div class="buttons">
      {scores.rounds > 0 && (
        <Button
          primary={!match.room}
          label={t("history.replay_round", { round: scores.chosenRound + 1 })}
          onClick={() => replay(match, own, scores.chosenRound)}
        />
      )}
      {match.room && <Button primary label={t("history.go_on")} onClick={() => returnTo(match.room)} />}
    </div>
  );
  return (
    <Page title={say(scores.matchOutcome)} onBack={() => (screen.value = back)} footer={footer}>
      <p class="quiet lines">{say(study.matchRow(match, own).detail)}</p>
      <p>{say(scores.roundOutcome)}</p>
      <ScoreSheet scores={scores} onChoose={(round) => act(() => study.choosePastRound(round))} />
      {!match.room && (
        <div class="buttons">
          <Button label={t("history.save_record")} onClick={() => saveRecord(match)} />
          <Button label={t("history.save_sheet")} onClick={() => saveSheets([match])} />
        </div>
      )}
      {!match.room && <CsvSetting />}
    </Page>
  );
}
