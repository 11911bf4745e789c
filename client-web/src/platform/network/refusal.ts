import type * as pb from "./messages";

/** From the server, or with a code of the page's own: "cancelled", or a cause from the Socket. */
export class Refusal {
  constructor(
    readonly code: string,
    readonly error?: pb.Error,
  ) {}
}

/** There is no server to be had just now. */
export function isOutage(failure: unknown): boolean {
  return isRefusal(failure, "offline", "unreachable", "socket_blocked", "no_server");
}

export function isRefusal(failure: unknown, ...codes: string[]): boolean {
  return failure instanceof Refusal && codes.includes(failure.code);
}
