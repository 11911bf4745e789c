import type { MessageInitShape } from "@bufbuild/protobuf";
import type { ClubCommandSchema } from "../../../generated/rummi/v1/club_pb";
import type { OperatorCommandSchema } from "../../../generated/rummi/v1/operator_pb";
import type { CommandSchema } from "../../../generated/rummi/v1/protocol_pb";

export type * from "../../../generated/rummi/v1/club_pb";
export type * from "../../../generated/rummi/v1/game_pb";
export type * from "../../../generated/rummi/v1/history_pb";
export type * from "../../../generated/rummi/v1/notice_pb";
export type * from "../../../generated/rummi/v1/operator_pb";
export type * from "../../../generated/rummi/v1/player_pb";
export type * from "../../../generated/rummi/v1/protocol_pb";
export type * from "../../../generated/rummi/v1/room_pb";

export type ClubOrder = NonNullable<MessageInitShape<typeof ClubCommandSchema>["kind"]>;
export type OperatorOrder = NonNullable<MessageInitShape<typeof OperatorCommandSchema>["kind"]>;
/** A command, before it has an id. */
export type Order = NonNullable<MessageInitShape<typeof CommandSchema>["kind"]>;
