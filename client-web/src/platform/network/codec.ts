// Protobuf, which is a download of its own so that the first screen need not wait for it.

import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { CommandSchema, ErrorCode, ServerMessageSchema } from "../../../generated/rummi/v1/protocol_pb";
import type { Order, ServerMessage } from "./messages";

export function encode(id: number, kind: Order): Uint8Array {
  return toBinary(CommandSchema, create(CommandSchema, { id, kind }));
}

export function decode(frame: Uint8Array): ServerMessage {
  return fromBinary(ServerMessageSchema, frame);
}

/** Such as "no_such_room". */
export function errorName(code: number): string | undefined {
  return ErrorCode[code]?.replace("ERROR_", "").toLowerCase();
}
