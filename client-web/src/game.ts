// What a table needs, and the first screen does without.

export { RoomScreen } from "./screens/RoomScreen";
export { connectHost } from "./state/host";
