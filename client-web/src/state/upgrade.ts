// A page that was opened before its server was upgraded loads itself again, at a moment when nobody would notice.

import { tabStorage } from "../platform/storage";
import { screen } from "./screens";

function isSafe(): boolean {
  const busy = document.querySelector("dialog[open], input:focus, .play.mine, .play.handling");
  return document.hidden || (busy === null && ["home", "room", "club"].includes(screen.value.name));
}

/** It waits for `online`, since a reload with no server would leave only the browser's own error page. */
export function noteVersion(served: string, online: () => boolean): void {
  // If a reload has not helped, some cache is at fault, and another would not help either.
  if (served === document.documentElement.dataset.version || tabStorage.get("reloaded_for") === served) return;
  const waiting = setInterval(() => {
    if (!online() || !isSafe()) return;
    clearInterval(waiting);
    tabStorage.set("reloaded_for", served);
    location.reload();
  }, 500);
}
