import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Board, NextButton, Phase } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { tileImage } from "../../controls/Tiles";
import { act, core } from "../../core/core";
import { prepareToThink } from "../../core/thinking";
import { useBack } from "../../platform/back";
import { roomPanel } from "../../state/room-panels";
import { clock, draft, room, turn } from "../../state/room-views";
import { stepOut } from "../../state/rooms";
import { confirm, panel } from "../../state/screens";
import { say, sentencesOf, t } from "../../state/words";
import { Banner } from "../room/Banner";
import { ChatButton } from "../room/Chat";
import { announcements } from "./cues";
import { Log } from "./Log";
import { Announcement, PauseCard, RoundStart } from "./Moments";
import { PlayArea } from "./PlayArea";
import { MenuButton, Podium, RoundResults } from "./Results";
import { Seats } from "./Seats";
import { Strip } from "./Strip";
import { Tools, useShortcuts } from "./Tools";

const wideWindow = matchMedia("(min-width: 1200px) and (min-height: 600px)");
const hasSide = signal(wideWindow.matches);
wideWindow.onchange = ({ matches }) => {
  hasSide.value = matches;
};

const hidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => {
  hidden.value = document.hidden;
});

export function Pool() {
  const { pool, roundTitle } = room.value;
  return (
    <p class="facts">
      <small>{say(roundTitle)}</small>
      <span class="pool" role="img" aria-label={t("table.pool", { count: pool })}>
        {[0, 20, 40].map(
          (below) => pool > below && <i key={below} style={{ backgroundImage: tileImage(undefined) }} />,
        )}
        {pool}
      </span>
    </p>
  );
}

/** In the last seconds, what running out would cost. */
function Stake() {
  const { warning, text } = clock.value;
  return warning && turn.value.canEnd ? (
    <p class="stake">
      {say(text)} · {say(turn.value.stake)}
    </p>
  ) : null;
}

function HintButton() {
  const { hintAvailable, hintBegun, hintLabel } = turn.value;
  const goesOn = hintBegun && hintAvailable;
  return (
    <Button
      class={goesOn ? "tool worded" : "tool"}
      primary={goesOn}
      icon={goesOn ? undefined : "hint"}
      label={goesOn ? say(hintLabel) : t("hint.title")}
      disabled={!hintAvailable}
      onClick={() => act(() => core.nextHint())}
    />
  );
}

/** It takes the place of Done, and so waits out even a slow second tap. */
function PlanButton({ label, primary }: { label: string; primary: boolean }) {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), 1200);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Button
      class="main"
      primary={primary}
      label={label}
      disabled={!settled}
      onClick={() => act(() => core.pressPlan())}
    />
  );
}

function Bar({ onLeaveTable }: { onLeaveTable: () => void }) {
  const { canEnd, planning, planLabel, hintAllowed } = turn.value;
  const { legal, nextButton } = draft.value;
  const { seated, solo, pool, phase } = room.value;
  useShortcuts({ enter: () => core.done(), d: () => core.draw(), h: () => core.nextHint() });
  if (phase !== Phase.playing)
    return <Button primary class="main" label={t("results.scores")} onClick={onLeaveTable} />;
  if (!seated) return <ChatButton />;
  return (
    <>
      <Tools board={Board.room} draft={draft.value} />
      {solo ? hintAllowed && <HintButton /> : <ChatButton />}
      <Button
        class="main"
        primary={nextButton === NextButton.draw}
        pointed={nextButton === NextButton.draw}
        label={t(pool > 0 ? "turn.draw" : "turn.pass")}
        disabled={!canEnd}
        onClick={() => act(() => core.draw())}
      />
      {say(planLabel) ? (
        <PlanButton label={say(planLabel)} primary={canEnd || planning} />
      ) : (
        <Button
          class="main"
          primary={legal}
          pointed={nextButton === NextButton.done}
          label={t("board.done")}
          disabled={!canEnd}
          onClick={() => act(() => core.done())}
        />
      )}
    </>
  );
}

function Table({ onLeaveTable }: { onLeaveTable: () => void }) {
  const { mine, canEnd, planning, prompt, news, hintAllowed } = turn.value;
  const { seated, solo, tilesHidden, roundTitle } = room.value;
  // Among people the bar has the chat, and the hint stands beside the prompt through which it speaks.
  const hinted = hintAllowed && !solo;
  return (
    <PlayArea
      board={Board.room}
      class={`${canEnd ? "mine" : planning ? "planning" : ""}${hinted ? " hinted" : ""}`}
      rackless={!seated}
      tilesHidden={tilesHidden}
      watching={!mine && !planning}
      top={
        <>
          <h1 class="unseen">{say(roundTitle)}</h1>
          <Seats />
          <MenuButton />
          <Stake />
        </>
      }
      strip={
        <Strip
          prompt={say(prompt)}
          news={draft.value.editable && draft.value.touched ? [] : sentencesOf(news)}
          draft={draft.value}
        >
          <Pool />
          {hinted && mine && <HintButton />}
        </Strip>
      }
      bar={<Bar onLeaveTable={onLeaveTable} />}
      notes={
        <>
          <Banner />
          <PauseCard />
        </>
      }
      side={
        <>
          <h2>{t("log.title")}</h2>
          {hasSide.value && <Log />}
        </>
      }
    >
      {!tilesHidden && <RoundStart />}
      <Announcement />
    </PlayArea>
  );
}

export function TableScreen() {
  const { phase, seated, overDays, onDevice } = room.value;
  const { hintAllowed } = turn.value;
  const [lingering, setLingering] = useState(false);
  // A table on this device waits while the phone is in a pocket.
  const lookingAway =
    (onDevice && hidden.value) ||
    panel.value !== undefined ||
    ["menu", "options", "scores"].includes(String(roomPanel.value));
  useBack(() => {
    if (lingering) setLingering(false);
    else if (overDays) stepOut();
    else confirm(t(seated ? "menu.step_out_detail" : "menu.to_home"), t("menu.step_out"), stepOut);
  });
  useLayoutEffect(() => act(() => core.lookAway(lookingAway)), [lookingAway]);
  useEffect(() => setLingering(false), [phase]);
  useEffect(() => void (hintAllowed && prepareToThink().catch(() => {})), [hintAllowed]);

  // The last play of a round stays in view for as long as "Rummy!" does.
  if (phase === Phase.playing || lingering || announcements.shown.value.length > 0)
    return (
      <Table
        onLeaveTable={() => {
          announcements.shown.value = [];
          setLingering(false);
        }}
      />
    );
  const Results = phase === Phase.finished ? Podium : RoundResults;
  return <Results onShowTable={() => setLingering(true)} />;
}
