// What a review opens on.

import { useEffect } from "preact/hooks";
import { PuzzleKind } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { Drawing } from "../../controls/Drawing";
import { Choice } from "../../controls/Form";
import { Page } from "../../controls/Page";
import { act, study, view } from "../../core/core";
import { recentMatches } from "../../state/history";
import { watchPlayer } from "../../state/players";
import { screen } from "../../state/screens";
import { say, t } from "../../state/words";
import { Curves } from "./Curve";
import { replay } from "./TurnList";

const summary = view(
  () => study.summary(),
  () => study.storyRevision(),
);
const progress = view(() => study.progress());

export function PractiseButton({ label, technique }: { label: string; technique: number }) {
  const practise = () => {
    act(() => study.drill(technique));
    screen.value = { name: "puzzle", kind: PuzzleKind.drill, back: screen.value };
  };
  return label ? <Button label={label} onClick={practise} /> : null;
}

async function catchUp(): Promise<void> {
  const stillTheirs = watchPlayer();
  for await (const match of recentMatches(study.progressLacks)) if (stillTheirs()) study.addToProgress(match);
}

function Progress() {
  // With no server, it tells of the matches that it has seen.
  useEffect(() => void catchUp().catch(() => {}), []);
  const { curve, trend, mostMissed, practiseLabel, technique } = progress.value;
  if (!say(trend)) return null;
  return (
    <section class="card stack">
      <h2>{t("progress.title")}</h2>
      <p>{say(trend)}</p>
      {curve.length > 0 && (
        <div class="chart">
          <Curves curves={[{ colour: "var(--gold)", points: curve }]} />
        </div>
      )}
      <p>{say(mostMissed)}</p>
      <PractiseButton label={say(practiseLabel)} technique={technique} />
    </section>
  );
}

export function Summary({ onBack }: { onBack: () => void }) {
  const { outcome, course, players, praise, moments, note } = summary.value;
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && !document.querySelector("dialog[open]") && onBack();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  const footer = (
    <Button
      primary={moments.length === 0}
      icon="play"
      label={t("review.watch")}
      onClick={() => act(() => study.watch())}
    />
  );
  return (
    <Page title={say(outcome)} onBack={onBack} footer={footer}>
      {players.length > 0 && (
        <Choice
          label={t("review.whose")}
          choices={players.map(say)}
          chosen={replay.value.seat}
          onChoose={(seat) => act(() => study.viewFrom(seat))}
        />
      )}
      <p>
        <b>{say(course)}</b>
      </p>
      {praise.length > 0 && (
        <section class="card stack praise">
          <h2>{t("review.well")}</h2>
          {praise.map((line) => (
            <p key={line.value}>
              <Drawing name="tick" />
              {say(line)}
            </p>
          ))}
        </section>
      )}
      {moments.length > 0 && <h2>{t("review.moments")}</h2>}
      {moments.map(({ number, title, where, cost }) => (
        <section key={number} class="card row wraps moment">
          <p class="label">
            <b>{say(title)}</b>
            <small>
              {say(where)} · {say(cost)}
            </small>
          </p>
          <div class="buttons links">
            <Button
              primary={number === 0}
              label={t("replay.try")}
              onClick={() => act(() => study.openMoment(number, false))}
            />
            <Button label={t("replay.show")} onClick={() => act(() => study.openMoment(number, true))} />
          </div>
        </section>
      ))}
      <p class="quiet" role="status">
        {say(note)}
      </p>
      {players.length === 0 && <Progress />}
    </Page>
  );
}
