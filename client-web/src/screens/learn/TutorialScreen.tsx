import { useEffect, useLayoutEffect } from "preact/hooks";
import { Board, NextButton } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { Panel } from "../../controls/Panel";
import { act, study, view } from "../../core/core";
import { useBack } from "../../platform/back";
import { keepPlace } from "../../state/place";
import { type Screen, screen } from "../../state/screens";
import { say, t } from "../../state/words";
import { PlayArea } from "../table/PlayArea";
import { Strip } from "../table/Strip";
import { Tools, useShortcuts } from "../table/Tools";

const tutorial = view(() => study.tutorial());
const draft = view(() => study.draftStatus(Board.tutorial));
const clock = view(() => study.tutorialClock());

export function TutorialScreen({ first, back }: { first: number; back?: Screen }) {
  const { lesson, lessons, title, text, prompt, solved, finished } = tutorial.value;
  const { nextButton } = draft.value;
  const skip = (steps: number) => () => act(() => study.skipLessons(steps));
  const leave = () => {
    screen.value = back ?? { name: "home" };
  };
  useBack(leave);
  useShortcuts({ enter: () => study.finishLesson(), d: () => study.drawInLesson() });
  useLayoutEffect(() => {
    act(() => study.beginTutorial(first));
    return () => act(() => study.stopTutorial());
  }, []);
  useEffect(() => keepPlace({ name: "tutorial", lesson, back }), [lesson]);
  return (
    <>
      <PlayArea
        board={Board.tutorial}
        class="mine"
        top={
          <div class="lesson">
            <div class="heading">
              <Button icon="close" iconOnly label={t("action.leave")} onClick={leave} />
              <h1 class="accent">{t("tutorial.heading", { lesson, lessons, title: say(title) })}</h1>
              <Button icon="back" iconOnly label={t("action.previous")} disabled={lesson === 1} onClick={skip(-1)} />
              <Button icon="next" iconOnly label={t("tutorial.skip")} onClick={skip(1)} />
            </div>
            <p role="status">{say(text)}</p>
          </div>
        }
        strip={<Strip prompt={say(prompt)} draft={draft.value} />}
        bar={
          <>
            <Tools board={Board.tutorial} draft={draft.value} />
            <Button
              class="main"
              primary={nextButton === NextButton.draw}
              pointed={nextButton === NextButton.draw}
              label={t("turn.draw")}
              onClick={() => act(() => study.drawInLesson())}
            />
            <Button
              class="main"
              primary={solved}
              pointed={solved}
              label={t("board.done")}
              onClick={() => act(() => study.finishLesson())}
            />
          </>
        }
        notes={
          clock.value.shown && (
            <p class={clock.value.warning ? "stake" : "ribbon"} role="timer">
              {say(clock.value.text)}
            </p>
          )
        }
      />
      {finished && (
        <Panel title={t("tutorial.finished")} onClose={leave} alerting>
          <p>{t("tutorial.finished_text")}</p>
          <Button primary label={t("tutorial.play")} onClick={leave} />
        </Panel>
      )}
    </>
  );
}
