// What a table needs, and the first screen does without.

export { RoomScreen } from "./room/RoomScreen";
export { connectHost } from "./state/host";
