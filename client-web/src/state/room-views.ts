// The parts of the room that the core keeps.

import { Board, Form } from "../../generated/core";
import { core, view } from "../core/core";

export const room = view(() => core.roomStatus());
export const turn = view(() => core.turnStatus());
export const draft = view(() => core.draftStatus(Board.room));
export const clock = view(() => core.clockFace());
export const outage = view(() => core.outage());
export const scores = view(() => core.scores());
export const log = view(() => core.log());
export const chat = view(
  () => core.chat(),
  () => core.chatRevision(),
);
export const rules = view(
  () => core.rules(Form.room),
  () => core.rulesRevision(Form.room),
);
