// The browser's Back. The page keeps spare entries in the history, so that Back comes here instead of leaving.
// Chrome skips an entry that was added with no tap, so they are laid in at taps, ahead of need.

import { useLayoutEffect, useRef } from "preact/hooks";
import { bigScreen, standalone } from "./site";

const handlers: { current: () => void }[] = [];
let address = location.pathname;

const fewestSpare = 2;
const mostSpare = 6;
let leaving = false;
const quickBacks = 500;
let lastHandled = Number.NEGATIVE_INFINITY;

/** How many spare entries lie behind the present one. Each holds its own count. */
let depth = Number(history.state) || 0;

function addEntry(): void {
  history.pushState(++depth, "", address);
}

/** For browsers that skip nothing, when there has been no tap. */
function guard(): void {
  if (handlers.length > 0 && depth === 0) addEntry();
}

for (const event of ["pointerup", "keyup"]) {
  addEventListener(event, () => {
    leaving = false;
    if (depth < mostSpare) addEntry();
    if (depth < fewestSpare) addEntry();
  });
}

/** What the address bar shows, and so what a reload opens. */
export function setAddress(path: string): void {
  if (bigScreen) address = `/tv${path.startsWith("/r/") ? path.slice(2) : ""}`;
  // A static host has no page at any other.
  else address = standalone ? location.pathname : path;
  history.replaceState(history.state, "", address);
}

addEventListener("popstate", ({ timeStamp }) => {
  // A link that differs only after its # does not load the page again by itself.
  if (location.hash !== "") return location.reload();
  const before = depth;
  depth = Number(history.state) || 0;
  history.replaceState(history.state, "", address);
  if (depth > before) return;
  const innermost = leaving ? undefined : handlers.at(-1);
  // The second of two quick Backs would leave from a screen that the player has not seen yet.
  if (!innermost && !leaving && timeStamp - lastHandled < quickBacks) return;
  leaving = !innermost && depth > 0;
  if (!innermost) return history.go(-Math.max(1, depth));
  lastHandled = timeStamp;
  innermost.current();
  setTimeout(guard);
});

/** For as long as the component is on show. A panel comes before its screen, and before earlier panels. */
export function useBack(onBack: () => void, isPanel = false): void {
  const handler = useRef(onBack);
  handler.current = onBack;
  useLayoutEffect(() => {
    handlers.splice(isPanel ? handlers.length : 0, 0, handler);
    guard();
    return () => void handlers.splice(handlers.indexOf(handler), 1);
  }, []);
}
