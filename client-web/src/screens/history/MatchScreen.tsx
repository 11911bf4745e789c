import { useMemo } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Page } from "../../controls/Page";
import { act, study, view } from "../../core/core";
import type { MatchSummary } from "../../platform/network/messages";
import { isOnlyHere } from "../../state/device-history";
import { replay } from "../../state/replays";
import { returnTo } from "../../state/rooms";
import { confirm, type Screen, screen } from "../../state/screens";
import { correctSheet, deleteFromClub, showSheet } from "../../state/sheets";
import { report } from "../../state/trouble";
import { say, t } from "../../state/words";
import { CsvSetting } from "../settings/ChoiceSetting";
import { ScoreSheet } from "../table/ScoreSheet";
import { mayExport, saveRecord, saveSheets } from "./files";

const pastScores = view(() => study.pastScores());

export function MatchScreen({ match, own, back }: { match: MatchSummary; own: boolean; back: Screen }) {
  useMemo(() => study.showPastScores(match, own), [match]);
  const scores = pastScores.value && study.pastScores();
  const leave = () => {
    screen.value = { ...back };
  };
  const footer = (
    <div class="buttons">
      {scores.hasReplay && (
        <Button
          primary={!match.room}
          label={t("results.replay")}
          onClick={() => replay(match, own, scores.chosenRound)}
        />
      )}
      {match.room && <Button primary label={t("history.go_on")} onClick={() => returnTo(match.room)} />}
      {!scores.hasReplay && isOnlyHere(match) && !match.room && (
        <Button primary label={t("real.open")} onClick={() => showSheet(match.id)} />
      )}
      {Boolean(match.sheet?.club) && (
        <>
          <Button label={t("real.correct")} onClick={() => correctSheet(match)} />
          <Button
            label={t("real.delete")}
            onClick={() =>
              confirm(t("real.delete_from_club"), t("real.delete"), () => deleteFromClub(match).then(leave, report))
            }
          />
        </>
      )}
    </div>
  );
  return (
    <Page title={say(scores.matchOutcome)} onBack={() => (screen.value = back)} footer={footer}>
      <p class="quiet lines">{say(study.matchRow(match, own).detail)}</p>
      <p>{say(scores.roundOutcome)}</p>
      <ScoreSheet scores={scores} onChoose={(round) => act(() => study.choosePastRound(round))} />
      {!match.room && isOnlyHere(match) && <p class="quiet">{t("own.only_here")}</p>}
      {mayExport(match) && (
        <div class="buttons">
          {" "}
          <Button label={t("history.save_record")} onClick={() => saveRecord(match)} />
          <Button label={t("history.save_sheet")} onClick={() => saveSheets([match])} />
        </div>
      )}
      {mayExport(match) && <CsvSetting />}
    </Page>
  );
}
