import { useEffect, useState } from "preact/hooks";
import { Board, ReplayMode } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { Panel } from "../../controls/Panel";
import { act, study, view } from "../../core/core";
import { useBack } from "../../platform/back";
import { type Screen, screen } from "../../state/screens";
import { say, t } from "../../state/words";
import { PlayArea } from "../table/PlayArea";
import { Strip } from "../table/Strip";
import { Tools } from "../table/Tools";
import { Review, replay } from "./Review";

const draft = view(() => study.draftStatus(Board.replay));
const advance = (by: number) => () => act(() => study.advance(by));

function Bar() {
  const { mode, step, steps, playing, hadPlay, hasMoveBefore, hasMoveAfter } = replay.value;
  if (mode === ReplayMode.trying) {
    return (
      <>
        <Tools board={Board.replay} draft={draft.value} />
        <Button
          class="main"
          label={t("replay.show_answer")}
          disabled={!hadPlay}
          onClick={() => act(() => study.showPlay())}
        />
        <Button
          class="main"
          primary={draft.value.legal}
          label={t("board.done")}
          onClick={() => act(() => study.finishTry())}
        />
      </>
    );
  }
  if (mode === ReplayMode.showingPlay) {
    return (
      <>
        <Button class="main" label={t("action.previous")} disabled={!hasMoveBefore} onClick={advance(-1)} />
        <Button class="main" primary label={t("hint.next_move")} disabled={!hasMoveAfter} onClick={advance(1)} />
      </>
    );
  }
  return (
    <>
      <Button
        icon={playing ? "pause" : "play"}
        iconOnly
        label={t(playing ? "action.pause" : "replay.play")}
        onClick={() => act(() => study.setPlaying(!playing))}
      />
      <Button icon="back" iconOnly label={t("action.previous")} disabled={step === 0} onClick={advance(-1)} />
      <input
        type="range"
        aria-label={t("replay.turn")}
        min={0}
        max={steps}
        value={step}
        onInput={({ currentTarget }) => act(() => study.jumpTo(currentTarget.valueAsNumber))}
      />
      <Button icon="next" iconOnly primary label={t("action.next")} disabled={step === steps} onClick={advance(1)} />
    </>
  );
}

export function ReplayScreen({ back }: { back: Screen }) {
  const { mode, round, rounds, step, prompt, news, comparison, hadPlay } = replay.value;
  const [reviewing, setReviewing] = useState(false);
  const watching = mode === ReplayMode.watching;
  const goBack = () => {
    if (watching) screen.value = back;
    else act(() => study.watch());
  };
  useBack(goBack);
  useEffect(() => () => act(() => study.setPlaying(false)), []);
  const title = watching
    ? t("table.round_of", { round: round + 1, rounds })
    : t(mode === ReplayMode.trying ? "replay.try_turn" : "replay.most_of_turn", { turn: step });
  return (
    <>
      <PlayArea
        board={Board.replay}
        class={mode === ReplayMode.trying ? "mine" : ""}
        top={
          <div class="lesson">
            <div class="heading">
              <Button icon="back" iconOnly label={t(watching ? "action.back" : "replay.back")} onClick={goBack} />
              <h1>{title}</h1>
              <Button class="unless-sided" label={t("replay.review")} onClick={() => setReviewing(true)} />
            </div>
            <div class="buttons links">
              <Button label={t("replay.show")} disabled={!hadPlay} onClick={() => act(() => study.showPlay())} />
              <Button label={t("replay.try")} disabled={step === 0} onClick={() => act(() => study.tryIt())} />
              <Button label={t("replay.next_mark")} onClick={() => act(() => study.nextMoment())} />
            </div>
          </div>
        }
        strip={
          <Strip prompt={say(watching && step > 0 ? comparison : prompt)} draft={draft.value}>
            <p class="facts">
              <small>{say(news.parts[0] ?? news)}</small>
            </p>
          </Strip>
        }
        bar={<Bar />}
        side={<Review />}
      />
      {reviewing && (
        <Panel title={t("replay.review")} onClose={() => setReviewing(false)}>
          <Review onChosen={() => setReviewing(false)} />
        </Panel>
      )}
    </>
  );
}
