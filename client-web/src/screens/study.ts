// The screens that need the core's second module. They are fetched with it.

export { HistoryScreen } from "./history/HistoryScreen";
export { MatchScreen } from "./history/MatchScreen";
export { RecordsScreen } from "./history/Records";
export { ReplayScreen } from "./history/ReplayScreen";
export { StandingsScreen } from "./history/StandingsScreen";
export { PuzzleScreen } from "./learn/PuzzleScreen";
export { RuleBook } from "./learn/RuleBook";
export { TutorialScreen } from "./learn/TutorialScreen";
export { PassScreen } from "./score/PassScreen";
export { ScoreScreen } from "./score/ScoreScreen";
export { SheetScreen } from "./score/SheetScreen";
