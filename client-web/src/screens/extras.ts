// The screens that are fetched only when one of them is opened.

export { ClubScreen } from "./club/ClubScreen";
export { NewClubPanel } from "./club/NewClubPanel";
export { DevicesPanel } from "./settings/DevicesPanel";
export { HostingPanel } from "./settings/HostingPanel";
export { NotificationsPanel } from "./settings/NotificationsPanel";
export { PlayersPanel } from "./settings/PlayersPanel";
export { SettingsPanel } from "./settings/SettingsPanel";
