import { useEffect } from "preact/hooks";
import { Phase } from "../../generated/core";
import { Panel } from "../controls/Panel";
import { act, core } from "../core/core";
import { useWakeLock } from "../platform/wake-lock";
import { followFromTable } from "../state/clubs";
import { welcome } from "../state/connection";
import { say, t } from "../state/words";
import "./table/cues";
import { closePanel, roomPanel } from "../state/room-panels";
import { room, scores } from "../state/room-views";
import { ChatPanel } from "./room/Chat";
import { InvitePanel } from "./room/Invite";
import { Lobby } from "./room/Lobby";
import { OptionsPanel } from "./room/Rules";
import { SeatPanel } from "./room/SeatPanel";
import { Log } from "./table/Log";
import { MenuPanel } from "./table/MenuPanel";
import { ScoreSheet } from "./table/ScoreSheet";
import { TableScreen } from "./table/TableScreen";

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
  const { club } = room.value;
  const member = welcome.value?.clubs.some(({ id }) => id === club);
  useEffect(() => (member ? followFromTable(club) : undefined), [club, welcome.value]);
  useWakeLock();
  return (
    <>
      {lobby ? <Lobby /> : <TableScreen />}
      <OpenPanel />
    </>
  );
}
