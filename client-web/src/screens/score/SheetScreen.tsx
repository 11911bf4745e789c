import { useEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Page } from "../../controls/Page";
import { act, study, view } from "../../core/core";
import { standalone } from "../../platform/site";
import { useWakeLock } from "../../platform/wake-lock";
import { forgetClub } from "../../state/clubs";
import { confirm, screen } from "../../state/screens";
import {
  forgetSheet,
  isFinished,
  isStored,
  type KeptSheet,
  keepSheet,
  messageOf,
  now,
  sheetWith,
} from "../../state/sheets";
import { say, t } from "../../state/words";
import "../table/cues";
import { ScoreSheet } from "../table/ScoreSheet";
import { DisputePanel } from "./Dispute";
import { RacksPanel } from "./RacksPanel";
import { SaveToClubPanel } from "./SaveToClub";

const clock = view(() => study.tableClock());
const pastScores = view(() => study.pastScores());

function TableClock({ sheet }: { sheet: KeptSheet }) {
  useWakeLock();
  useEffect(() => {
    act(() => study.setTableClock(messageOf(sheet)));
    return () => act(study.pauseTableClock);
  }, [sheet.rounds.length]);
  const { running, begun, mover, face, prompt, timeUp } = clock.value;
  const state = timeUp ? "time-up" : face.warning && running ? "warning" : running ? "running" : "";
  return (
    <>
      <button type="button" class={`table-clock ${state}`} onClick={() => act(study.tapTableClock)}>
        <bdi>{say(mover)}</bdi>
        {face.shown && <b role="timer">{say(face.text)}</b>}
        <span role="status">{say(prompt)}</span>
      </button>
      {begun ? (
        face.shown && (
          <Button
            icon="pause"
            disabled={!running}
            label={t("action.pause")}
            onClick={() => act(study.pauseTableClock)}
          />
        )
      ) : (
        <Button label={t("real.other_starter")} onClick={() => act(study.chooseNextStarter)} />
      )}
    </>
  );
}

function leave(): void {
  forgetClub();
  screen.value = { name: "score" };
}

function Sheet({ sheet }: { sheet: KeptSheet }) {
  const [open, setOpen] = useState<"dispute" | "save" | number>();
  useMemo(() => study.showPastScores(study.scoredSheet(messageOf(sheet)), false), [JSON.stringify(sheet)]);
  const scores = pastScores.value && study.pastScores();
  const [played, finished] = [sheet.rounds.length, isFinished(sheet)];
  const close = () => setOpen(undefined);
  const stopClockFor = (next: typeof open) => () => {
    act(study.pauseTableClock);
    setOpen(next);
  };
  const finishEarly = () => keepSheet({ ...sheet, playedAt: now(), rules: { ...sheet.rules, rounds: played } });
  const footer = finished ? (
    !standalone && (
      <Button primary label={t(sheet.club ? "real.save_correction" : "real.save")} onClick={() => setOpen("save")} />
    )
  ) : (
    <div class="buttons">
      <Button label={t("real.dispute")} onClick={stopClockFor("dispute")} />
      <Button label={t("real.end_round")} onClick={stopClockFor(played)} />
    </div>
  );
  return (
    <Page
      wide
      title={
        finished
          ? say(scores.matchOutcome)
          : t("table.round_of", { round: played + 1, rounds: sheet.rules.rounds ?? 0 })
      }
      onBack={leave}
      footer={footer}
    >
      <div class="stack">
        {!isStored(sheet) && (
          <p class="card alarming" role="alert">
            {t("real.not_stored")}
          </p>
        )}
        {!finished && <TableClock sheet={sheet} />}
      </div>
      <div class="stack">
        {played > 0 && (
          <>
            <p>{say(scores.roundOutcome)}</p>
            <ScoreSheet scores={scores} onChoose={(round) => act(() => study.choosePastRound(round))} />
            <Button
              label={t("real.correct_round", { round: scores.chosenRound + 1 })}
              onClick={stopClockFor(scores.chosenRound)}
            />
          </>
        )}
        {played > 0 && !finished && (
          <Button
            label={t("real.finish_early")}
            onClick={() =>
              confirm(t("real.finish_early_warning", { count: played }), t("real.finish_early"), finishEarly)
            }
          />
        )}
        <Button
          class="quiet"
          label={t(sheet.club ? "real.discard" : "real.delete")}
          onClick={() =>
            sheet.club
              ? forgetSheet(sheet)
              : confirm(t("real.delete_warning"), t("real.delete"), () => forgetSheet(sheet))
          }
        />
      </div>
      {open === "dispute" && <DisputePanel rules={sheet.rules} onClose={close} />}
      {open === "save" && <SaveToClubPanel sheet={sheet} onClose={close} />}
      {typeof open === "number" && <RacksPanel sheet={sheet} round={open} onClose={close} />}
    </Page>
  );
}

/** A referee for a real table: its clock, and its scores. */
export function SheetScreen({ id }: { id: string }) {
  const sheet = sheetWith(id);
  useEffect(() => void (sheet || screen.peek().name !== "sheet" || leave()), [sheet === undefined]);
  return sheet ? <Sheet sheet={sheet} /> : null;
}
