// Stand-ins for the rules of browsers that cannot be run here. Each runs in the page, before its scripts.

declare global {
  interface Window {
    screenIsHeld?: boolean;
    closedByBack?: boolean;
    pressBack(): Promise<void>;
    copied?: string;
  }
}

/** WebKit refuses a wake lock until one has been asked for within 5 s of a tap. Here that time is 1 s. */
export function webkitWakeLock(): void {
  let tappedAt = Number.NEGATIVE_INFINITY;
  let allowed = false;
  addEventListener("pointerup", () => (tappedAt = performance.now()), true);
  const request = async () => {
    allowed ||= performance.now() - tappedAt < 1000;
    if (!allowed) throw new DOMException("No tap", "NotAllowedError");
    window.screenIsHeld = true;
    const lock = {
      released: false,
      async release() {
        window.screenIsHeld = false;
        lock.released = true;
      },
    };
    return lock;
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}

export function iphoneAudioSession(): void {
  Object.defineProperty(navigator, "audioSession", { value: { type: "auto" } });
}

/** Chrome's Back button. Once an entry has been added with no tap since the last Back, it skips all of the page's. */
export function chromeBackButton(): void {
  let tapped = false;
  let skips = false;
  let behind = 0;
  const onTap = () => {
    tapped = true;
    skips = false;
  };
  addEventListener("pointerup", onTap, true);
  const push = history.pushState.bind(history);
  history.pushState = (...entry) => {
    skips ||= !tapped;
    behind++;
    push(...entry);
  };
  window.pressBack = async () => {
    tapped = false;
    window.closedByBack ||= skips || behind-- === 0;
    if (window.closedByBack) return;
    history.back();
    await new Promise((resolve) => addEventListener("popstate", () => setTimeout(resolve, 20), { once: true }));
  };
}

/** An Android messenger's browser refuses the clipboard, but has the older way. */
export function messengerClipboard(): void {
  navigator.clipboard.writeText = () => Promise.reject(new DOMException("Denied", "NotAllowedError"));
  addEventListener("copy", (event) => {
    const { clipboardData: data } = event;
    if (data) data.setData = (_, text) => (window.copied = text);
  });
}

/** Chrome's translator puts an element of its own in the place of each text node. This one only shouts. */
export function translator(): void {
  const translate = () => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found: Text[] = [];
    while (texts.nextNode()) found.push(texts.currentNode as Text);
    for (const text of found) {
      if (text.data.trim() === "" || text.parentElement?.closest("font, script")) continue;
      text.before(Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }));
      text.remove();
    }
  };
  setInterval(translate, 50);
}
