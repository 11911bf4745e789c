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
import { Tools, useShortcuts } from "../table/Tools";
import { PractiseButton, Summary } from "./Summary";
import { replay, TurnList } from "./TurnList";

const draft = view(() => study.draftStatus(Board.replay));
const advance = (by: number) => () => act(() => study.advance(by));

function Bar() {
  const { mode, step, steps, playing, hadPlay, hasMoveBefore, hasMoveAfter } = replay.value;
  useShortcuts(mode === ReplayMode.trying ? { enter: () => study.finishTry(), d: () => study.showPlay() } : {});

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

const keys: Record<string, () => void> = {
  ArrowLeft: () => study.advance(-1),
  ArrowRight: () => study.advance(1),
  Home: () => study.advance(-replay.value.steps),
  End: () => study.advance(replay.value.steps),
  PageUp: () => study.showRound(replay.value.round - 1),
  PageDown: () => study.showRound(replay.value.round + 1),
  " ": () => study.setPlaying(!replay.value.playing),
  m: () => study.nextMoment(),
  M: () => study.nextMoment(),
  Escape: () => study.goBack(),
};

function onKey(event: KeyboardEvent): void {
  const action = keys[event.key];
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  // Space belongs to a button that the keyboard has reached, and while a play is tried the keys are the board's.
  const taken = event.key === " " && document.activeElement?.matches(".button:focus-visible");
  const boards =
    replay.value.mode === ReplayMode.trying &&
    (event.key !== "Escape" || document.querySelector(".tile[aria-pressed=true]"));
  if (!action || modified || taken || boards || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  event.stopPropagation();
  act(action);
}

function Choices() {
  const { mode, step, hadPlay, otherPlay, practiseLabel, technique } = replay.value;
  return (
    <div class="buttons links">
      {mode === ReplayMode.watching && (
        <>
          <Button label={t("replay.try")} disabled={step === 0} onClick={() => act(() => study.tryIt())} />
          <Button label={t("replay.show")} disabled={!hadPlay} onClick={() => act(() => study.showPlay())} />
          <Button label={t("replay.next_mark")} onClick={() => act(() => study.nextMoment())} />
        </>
      )}
      {say(otherPlay) && <Button label={say(otherPlay)} onClick={() => act(() => study.showOtherPlay())} />}
      <PractiseButton label={say(practiseLabel)} technique={technique} />
    </div>
  );
}

function Turns() {
  const { mode, title, caption, prompt, comparison } = replay.value;
  const [listing, setListing] = useState(false);
  const goBack = () => act(() => study.goBack());
  useBack(goBack);
  useEffect(() => {
    addEventListener("keydown", onKey, true);
    return () => {
      removeEventListener("keydown", onKey, true);
      act(() => study.setPlaying(false));
    };
  }, []);
  const watching = mode === ReplayMode.watching;
  return (
    <>
      <PlayArea
        board={Board.replay}
        class={mode === ReplayMode.trying ? "replay mine" : "replay"}
        top={
          <div class="lesson">
            <div class="heading">
              <Button icon="back" iconOnly label={t("action.back")} onClick={goBack} />
              <h1>{say(title)}</h1>
              <Button
                class="unless-sided"
                icon="list"
                iconOnly
                label={t("log.title")}
                onClick={() => setListing(true)}
              />
            </div>
            <small class="whereabouts">{say(caption)}</small>
            <Choices />
          </div>
        }
        strip={<Strip prompt={[say(prompt), watching ? say(comparison) : ""].join(" ").trim()} draft={draft.value} />}
        bar={<Bar />}
        side={<TurnList />}
      />
      {listing && (
        <Panel title={t("log.title")} onClose={() => setListing(false)}>
          <TurnList onChosen={() => setListing(false)} />
        </Panel>
      )}
    </>
  );
}

export function ReplayScreen({ back }: { back: Screen }) {
  return replay.value.mode === ReplayMode.summary ? <Summary onBack={() => (screen.value = back)} /> : <Turns />;
}
