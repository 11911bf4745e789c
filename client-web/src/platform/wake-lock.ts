// Keeps the screen on at a table.
import { useEffect } from "preact/hooks";

let wanted = false;
let granted = false;
let asking = false;
let lock: WakeLockSentinel | undefined;

async function ask(): Promise<void> {
  if (asking || document.hidden || lock?.released === false) return;
  asking = true;
  lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  asking = false;
  granted ||= lock !== undefined;
  if (!wanted) lock?.release();
}

// WebKit grants none until one has been asked for just after a tap, and a guest's match starts with no tap of theirs.
addEventListener("pointerup", () => (wanted || !granted) && ask());
// The browser lets go of it whenever the page is hidden.
document.addEventListener("visibilitychange", () => wanted && ask());

export function useWakeLock(): void {
  useEffect(() => {
    wanted = true;
    ask();
    return () => {
      wanted = false;
      lock?.release();
    };
  }, []);
}
