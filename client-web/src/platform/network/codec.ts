// Protobuf, which is a download of its own so that the first screen need not wait for it.

import { create, fromBinary, ScalarType, toBinary } from "@bufbuild/protobuf";
import { KeptMatchSchema, OwnMatchSchema } from "../../../generated/rummi/v1/history_pb";
import { CommandSchema, ErrorCode, ServerMessageSchema } from "../../../generated/rummi/v1/protocol_pb";
import type { Order, OwnMatch, ServerMessage } from "./messages";

export { ClubRole } from "../../../generated/rummi/v1/club_pb";

/** The core gives bytes as text, and a member of a oneof as a field like any other. */
function reshaped({ case: kind, value }: Order): Order {
  const fields: Record<string, unknown> = { ...value };
  for (const { localName, oneof, scalar } of (kind && CommandSchema.field[kind].message?.fields) ?? []) {
    const given = fields[localName];
    if (scalar === ScalarType.BYTES && typeof given === "string") fields[localName] = new TextEncoder().encode(given);
    if (oneof && given !== undefined) fields[oneof.localName] = { case: localName, value: given };
  }
  return { case: kind, value: fields } as Order;
}

export function encode(id: number, order: Order): Uint8Array {
  return toBinary(CommandSchema, create(CommandSchema, { id, kind: reshaped(order) }));
}

export function encodeOwnMatch(match: OwnMatch): Uint8Array {
  return toBinary(OwnMatchSchema, create(OwnMatchSchema, match));
}

export function decodeOwnMatch(bytes: Uint8Array): OwnMatch {
  return fromBinary(OwnMatchSchema, bytes);
}

/** As SendMatch wants it. */
export function bytesToSend(stored: Uint8Array): Uint8Array {
  return toBinary(KeptMatchSchema, create(KeptMatchSchema, decodeOwnMatch(stored).match));
}

export function decode(frame: Uint8Array): ServerMessage {
  return fromBinary(ServerMessageSchema, frame);
}

/** Such as "no_such_room". */
export function errorName(code: number): string | undefined {
  return ErrorCode[code]?.replace("ERROR_", "").toLowerCase();
}

export function errorCode(name: string): number {
  return ErrorCode[`ERROR_${name.toUpperCase()}` as keyof typeof ErrorCode];
}
