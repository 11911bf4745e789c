// The screens that are fetched only when one of them is opened.

export { ClubScreen } from "./club/ClubScreen";
export { NewClubPanel } from "./club/NewClubPanel";
export { HistoryScreen } from "./history/HistoryScreen";
export { MatchScreen } from "./history/MatchScreen";
export { ReplayScreen } from "./history/ReplayScreen";
export { StandingsScreen } from "./history/StandingsScreen";
export { PuzzleScreen } from "./learn/PuzzleScreen";
export { RuleBook } from "./learn/RuleBook";
export { TutorialScreen } from "./learn/TutorialScreen";
export { DevicesPanel } from "./settings/DevicesPanel";
export { HostingPanel } from "./settings/HostingPanel";
export { NotificationsPanel } from "./settings/NotificationsPanel";
export { PlayersPanel } from "./settings/PlayersPanel";
export { SettingsPanel } from "./settings/SettingsPanel";
