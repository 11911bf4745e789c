// A double tap is one intention. Its second tap must not act on a control that the first one has brought there.

const longestPause = 400;
const farthestApart = 24;
/** The felt and the rack are each one control, since a tile that a tap has put down is rightly under the finger. */
const controls = "button:not(.tile, .new-set), a, input, summary, dialog, .felt, .rack";

interface Seen {
  words: string;
  box: DOMRect;
}

let first: { x: number; y: number; at: number; seen: Map<Element, Seen> } | undefined;
let ignoring = false;

function wordsOf(control: Element): string {
  return control.matches("button") ? (control.getAttribute("aria-label") ?? control.textContent ?? "") : "";
}

function reachable(): Map<Element, Seen> {
  const panel = [...document.querySelectorAll("dialog[open]")].at(-1);
  const all = [...(panel ?? document).querySelectorAll(controls), ...(panel ? [panel] : [])];
  return new Map(
    all
      .filter((each) => !each.matches(":disabled"))
      .map((each) => [each, { words: wordsOf(each), box: each.getBoundingClientRect() }]),
  );
}

function isStraySecond({ clientX: x, clientY: y, timeStamp, target }: PointerEvent): boolean {
  if (!first || timeStamp - first.at > longestPause || Math.hypot(x - first.x, y - first.y) > farthestApart)
    return false;
  const control = target instanceof Element ? target.closest(controls) : null;
  // A browser gives a touch that just misses a control to that control.
  if (!control) return true;
  const { words, box } = first.seen.get(control) ?? {};
  const slack = 8;
  return (
    !box ||
    words !== wordsOf(control) ||
    x < box.left - slack ||
    x > box.right + slack ||
    y < box.top - slack ||
    y > box.bottom + slack
  );
}

function stop(event: Event): void {
  event.stopImmediatePropagation();
  event.preventDefault();
}

export function ignoreSecondTaps(): void {
  const before = <Name extends keyof WindowEventMap>(name: Name, listener: (event: WindowEventMap[Name]) => void) =>
    addEventListener(name, listener, true);
  before("pointerdown", (event) => {
    if (!event.isPrimary) return;
    ignoring = isStraySecond(event);
    if (ignoring) stop(event);
    else first = { x: event.clientX, y: event.clientY, at: event.timeStamp, seen: reachable() };
  });
  before("pointerup", (event) => {
    if (ignoring) stop(event);
    else if (first) first.at = event.timeStamp;
  });
  // A click that comes of a key, or of a screen reader, has no count.
  before("click", (event) => ignoring && event.detail > 0 && stop(event));
  // Nor may a held Enter, or the Ctrl+Enter that ended a turn, press the button that has the focus next.
  before("keydown", (event) => {
    const onButton = event.target instanceof HTMLButtonElement && !event.target.matches(".tile");
    if (onButton && event.key === "Enter" && (event.repeat || event.ctrlKey || event.metaKey)) event.preventDefault();
  });
}
