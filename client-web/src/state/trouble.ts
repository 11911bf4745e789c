import type { MessageId } from "../../generated/catalogues";
import { core } from "../core/core";
import { Refusal } from "../platform/network/refusal";
import { loadCore } from "./loading";
import { notice } from "./screens";
import { say, t } from "./words";

/** The page's own, for when the server has said nothing. */
const troubles: Record<string, MessageId> = {
  cancelled: "trouble.cancelled",
  no_push_service: "notify.no_service",
  no_server: "trouble.no_server",
  match_damaged: "own.damaged",
  not_loaded: "page.not_loaded",
  offline: "trouble.offline",
  unreachable: "trouble.unreachable",
  socket_blocked: "trouble.socket_blocked",
  wrong_password: "trouble.wrong_password",
};

/** What went wrong, and what to do next. */
export async function explain(failure: unknown): Promise<string> {
  // Browsers fail a download, of a module or of anything else, with a TypeError.
  if (failure instanceof TypeError) return t(navigator.onLine ? "page.not_loaded" : "trouble.offline");
  if (!(failure instanceof Refusal)) return t("trouble.browser_refused");
  const [own, error] = [troubles[failure.code], failure.error];
  if (own || !error) return t(own ?? "trouble.browser_refused");
  return loadCore().then(() => say(core.errorWords(error)), explain);
}

export async function report(failure: unknown): Promise<void> {
  if (failure instanceof Refusal && failure.code === "cancelled") return;
  notice.value = { title: t("notice.failed"), text: await explain(failure) };
}
