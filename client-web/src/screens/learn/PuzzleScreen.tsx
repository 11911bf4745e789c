import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Board, PuzzleKind } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { Choice } from "../../controls/Form";
import { Panel } from "../../controls/Panel";
import { act, core, study, view } from "../../core/core";
import { useBack } from "../../platform/back";
import type { KeptMatch } from "../../platform/network/messages";
import { today } from "../../platform/today";
import { welcome } from "../../state/connection";
import { recentMatches } from "../../state/history";
import { keepPlace } from "../../state/place";
import { player } from "../../state/players";
import { type Screen, screen } from "../../state/screens";
import { report } from "../../state/trouble";
import { say, t } from "../../state/words";
import { Confetti } from "../table/Moments";
import { PlayArea } from "../table/PlayArea";
import { Strip } from "../table/Strip";
import { Tools, useShortcuts } from "../table/Tools";

const puzzle = view(() => study.puzzle());
const draft = view(() => study.draftStatus(Board.puzzle));

async function ownRecentMatches(): Promise<KeptMatch[]> {
  const matches: KeptMatch[] = [];
  if (player.value) for await (const match of recentMatches()) matches.push(match);
  return matches;
}

async function open(kind: PuzzleKind): Promise<void> {
  const matches = kind === PuzzleKind.missed ? await ownRecentMatches() : undefined;
  act(() =>
    matches ? study.openMissed(matches) : kind === PuzzleKind.daily ? study.openDaily(today()) : study.practise(0),
  );
}

function finish(): void {
  study.finishPuzzle();
  if (welcome.value?.clubs.length) core.reportPuzzle(today());
}

export function PuzzleScreen({ back, resumed }: { back: Screen; resumed?: PuzzleKind }) {
  const [choosing, setChoosing] = useState(false);
  const {
    kind,
    kinds,
    title,
    text,
    prompt,
    complete,
    result,
    hintLabel,
    hintAvailable,
    hasEasier,
    hasHarder,
    hasAnother,
  } = puzzle.value;
  const leave = () => {
    screen.value = back;
  };
  const choose = (action: () => unknown) => () => {
    setChoosing(false);
    return act(action);
  };
  useBack(leave);
  useShortcuts({ enter: finish, h: () => study.puzzleHint() });
  useLayoutEffect(() => {
    if (resumed === PuzzleKind.practice) act(() => study.practiseAgain());
    else if (resumed === PuzzleKind.drill) act(() => study.drillAgain());
    else open(resumed ?? PuzzleKind.daily).catch(report);
    const keep = () => study.keepPuzzle();
    document.addEventListener("visibilitychange", keep);
    return () => {
      document.removeEventListener("visibilitychange", keep);
      act(() => study.stopPuzzle());
    };
  }, []);
  useEffect(() => keepPlace({ name: "puzzle", kind, back }), [kind]);
  return (
    <>
      <PlayArea
        board={Board.puzzle}
        class={draft.value.editable ? "mine" : ""}
        top={
          <div class="lesson">
            <div class="heading">
              <Button icon="close" iconOnly label={t("action.leave")} onClick={leave} />
              <h1 class="accent">{say(title)}</h1>
              <Button label={t("puzzle.more")} onClick={() => setChoosing(true)} />
            </div>
            <p>{say(text)}</p>
          </div>
        }
        notes={
          say(result) && (
            <div class="banner" role="alert">
              <p>
                <b>{t("puzzle.solved")}</b>
              </p>
              <div class="buttons">
                <Button label={t("action.leave")} onClick={leave} />
                <Button primary label={t("puzzle.another")} onClick={() => act(() => study.anotherPuzzle())} />
              </div>
            </div>
          )
        }
        strip={<Strip prompt={say(prompt)} draft={draft.value} />}
        bar={
          <>
            <Tools board={Board.puzzle} draft={draft.value} />
            <Button
              class="main"
              label={say(hintLabel)}
              disabled={!hintAvailable}
              onClick={() => act(() => study.puzzleHint())}
            />
            <Button
              class="main"
              primary={complete}
              label={t("board.done")}
              disabled={!draft.value.editable}
              onClick={() => act(finish)}
            />
          </>
        }
      >
        {say(result) && <Confetti />}
      </PlayArea>
      {choosing && (
        <Panel title={t("puzzle.more")} onClose={() => setChoosing(false)}>
          <Choice
            label={t("puzzle.more")}
            choices={kinds.map(say)}
            chosen={kind}
            onChoose={(chosen) => choose(() => open(chosen).catch(report))()}
          />
          {hasAnother && (
            <div class="buttons">
              {kind === PuzzleKind.practice && (
                <Button label={t("puzzle.easier")} disabled={!hasEasier} onClick={choose(() => study.practise(-1))} />
              )}
              <Button label={t("puzzle.another")} onClick={choose(() => study.anotherPuzzle())} />
              {kind === PuzzleKind.practice && (
                <Button label={t("puzzle.harder")} disabled={!hasHarder} onClick={choose(() => study.practise(1))} />
              )}
            </div>
          )}
        </Panel>
      )}
    </>
  );
}
