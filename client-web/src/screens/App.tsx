import { batch } from "@preact/signals";
import { Button } from "../controls/Button";
import { lazy } from "../controls/lazy";
import { Panel } from "../controls/Panel";
import { Toast } from "../controls/Toast";
import { bigScreen } from "../platform/site";
import { withStudy } from "../state/loading";
import { type Notice, notice, panel, screen } from "../state/screens";
import { t } from "../state/words";
import { ClubInviteScreen } from "./home/ClubInviteScreen";
import { HomeScreen } from "./home/HomeScreen";
import { InviteScreen } from "./home/InviteScreen";
import { JoinScreen } from "./home/JoinScreen";

const extras = () => import("./extras");
const study = () => withStudy(import("./study"));
const RoomScreen = lazy(
  () => import("./RoomScreen"),
  (loaded) => loaded.RoomScreen,
);
const HistoryScreen = lazy(study, (loaded) => loaded.HistoryScreen);
const MatchScreen = lazy(study, (loaded) => loaded.MatchScreen);
const RecordsScreen = lazy(study, (loaded) => loaded.RecordsScreen);
const ReplayScreen = lazy(study, (loaded) => loaded.ReplayScreen);
const StandingsScreen = lazy(study, (loaded) => loaded.StandingsScreen);
const TutorialScreen = lazy(study, (loaded) => loaded.TutorialScreen);

const PassScreen = lazy(study, (loaded) => loaded.PassScreen);
const ScoreScreen = lazy(study, (loaded) => loaded.ScoreScreen);
const SheetScreen = lazy(study, (loaded) => loaded.SheetScreen);
const BigScreen = lazy(
  () => import("./tv/BigScreen"),
  (loaded) => loaded.BigScreen,
);
const OperatorScreen = lazy(
  () => import("./operator/OperatorScreen"),
  (loaded) => loaded.OperatorScreen,
);
const PuzzleScreen = lazy(study, (loaded) => loaded.PuzzleScreen);
const ClubScreen = lazy(extras, (loaded) => loaded.ClubScreen);
const panels = {
  newClub: lazy(extras, (loaded) => loaded.NewClubPanel),
  rules: lazy(study, (loaded) => loaded.RuleBook),
  settings: lazy(extras, (loaded) => loaded.SettingsPanel),
  players: lazy(extras, (loaded) => loaded.PlayersPanel),
  devices: lazy(extras, (loaded) => loaded.DevicesPanel),
  hosting: lazy(extras, (loaded) => loaded.HostingPanel),
  notifications: lazy(extras, (loaded) => loaded.NotificationsPanel),
};

function Screen() {
  const shown = screen.value;
  switch (shown.name) {
    case "home":
      return <HomeScreen />;
    case "invite":
      return <InviteScreen key={shown.code} code={shown.code} />;
    case "clubInvite":
      return <ClubInviteScreen token={shown.token} />;
    case "club":
      return <ClubScreen part={shown.part} />;
    case "puzzle":
      return <PuzzleScreen back={shown.back} resumed={shown.kind} />;
    case "pass":
      return <PassScreen />;
    case "score":
      return <ScoreScreen />;
    case "sheet":
      return <SheetScreen key={shown.id} id={shown.id} />;
    case "operator":
      return <OperatorScreen part={shown.part} />;
    case "join":
      return <JoinScreen />;
    case "room":
      return <RoomScreen />;
    case "history":
      return <HistoryScreen />;
    case "match":
      return <MatchScreen {...shown} />;
    case "records":
      return <RecordsScreen {...shown} />;
    case "replay":
      return <ReplayScreen back={shown.back} />;
    case "standings":
      return <StandingsScreen back={shown.back} />;
    case "tutorial":
      return <TutorialScreen first={shown.lesson ?? 1} back={shown.back} />;
  }
}

function NoticePanel({ title, text, action, dismissal, onAccepted, onDismissed, onClosed }: Notice) {
  const close = (then?: () => void) => () => {
    batch(() => {
      notice.value = undefined;
      then?.();
    });
  };
  return (
    <Panel title={title ?? t("notice.sure")} onClose={close(onClosed ?? onDismissed)} alerting>
      <p class="lines">{text}</p>
      <div class="buttons">
        <Button
          primary={!action}
          onClick={close(onDismissed)}
          label={dismissal ?? t(action ? "action.cancel" : "action.ok")}
        />
        {action && <Button primary onClick={close(onAccepted)} label={action} />}
      </div>
    </Panel>
  );
}

export function App() {
  if (bigScreen) return <BigScreen />;
  const Open = panel.value && panels[panel.value];
  const closePanel = () => {
    panel.value = undefined;
  };
  return (
    <>
      <Screen />
      {Open && <Open onClose={closePanel} />}
      {notice.value && <NoticePanel {...notice.value} />}
      <Toast />
    </>
  );
}
