import { useEffect } from "preact/hooks";
import { Phase } from "../../generated/core";
import { useWakeLock } from "../app/wake-lock";
import { say, t } from "../app/words";
import { Panel } from "../controls/Panel";
import { act, core } from "../core/core";
import "../table/cues";
import { Log } from "../table/Log";
import { MenuPanel } from "../table/MenuPanel";
import { ScoreSheet } from "../table/ScoreSheet";
import { TableScreen } from "../table/TableScreen";
import { ChatPanel } from "./Chat";
import { InvitePanel } from "./Invite";
import { Lobby } from "./Lobby";
import { closePanel, roomPanel } from "./panels";
import { OptionsPanel } from "./Rules";
import { SeatPanel } from "./SeatPanel";
import { room, scores } from "./views";

function OpenPanel() {
  const open = roomPanel.value;
  switch (open) {
    case undefined:
      return null;
    case "menu":
      return <MenuPanel />;
    case "chat":
      return <ChatPanel />;
    case "options":
      return <OptionsPanel />;
    case "invite":
      return <InvitePanel />;
    case "log":
      return (
        <Panel title={t("log.title")} onClose={closePanel}>
          <Log />
        </Panel>
      );
    case "scores":
      return (
        <Panel title={t("menu.scores")} onClose={closePanel}>
          <p>{say(scores.value.roundOutcome)}</p>
          <ScoreSheet scores={scores.value} onChoose={(round) => act(() => core.chooseRound(round))} />
        </Panel>
      );
    default:
      return <SeatPanel seat={open} />;
  }
}

export function RoomScreen() {
  const lobby = room.value.phase === Phase.lobby;
  // A sentence that is half typed goes on through the match's start.
  useEffect(() => () => void (roomPanel.peek() === "chat" || closePanel()), [lobby]);
  useEffect(() => closePanel, []);
  useWakeLock();
  return (
    <>
      {lobby ? <Lobby /> : <TableScreen />}
      <OpenPanel />
    </>
  );
}
