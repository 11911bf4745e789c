// What is fetched only when it is asked for.

export { Qr } from "../controls/Qr";
export { offerTransfer } from "../state/transfer";
export { ClubScreen } from "./club/ClubScreen";
export { NewClubPanel } from "./club/NewClubPanel";
export { HistoryScreen } from "./history/HistoryScreen";
export { MatchScreen, replayJustEnded } from "./history/MatchScreen";
export { ReplayScreen } from "./history/ReplayScreen";
export { StandingsScreen } from "./history/StandingsScreen";
export { PuzzleScreen } from "./learn/PuzzleScreen";
export { RuleBook } from "./learn/RuleBook";
export { TutorialScreen } from "./learn/TutorialScreen";
export { DevicesPanel } from "./settings/DevicesPanel";
export { HostingPanel } from "./settings/HostingPanel";
export { LookPicker } from "./settings/LookPicker";
export { PlayersPanel } from "./settings/PlayersPanel";
export { SettingsPanel } from "./settings/SettingsPanel";
export { sharePicture } from "./table/picture";
