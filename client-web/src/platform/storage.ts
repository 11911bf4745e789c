// What the page keeps in the browser. None of it says who the player is: that is the cookie's job.

import { signal } from "@preact/signals";
import { bigScreen } from "./site";
import { openFormat, slots, storedKey } from "./storage-format";

/** `open` gives nothing for a storage that must be left alone. */
function area(open: () => Storage | undefined) {
  let opened: Storage | undefined;
  try {
    opened = open();
  } catch {
    // The browser allows none.
  }
  // It holds whatever the browser refuses to store, for as long as the page is open.
  const spare = new Map<string, string>();
  return {
    get(key: string): string {
      return spare.get(key) ?? opened?.getItem(key) ?? "";
    },
    set(key: string, value: string): void {
      spare.set(key, value);
      try {
        if (value === "") opened?.removeItem(key);
        else opened?.setItem(key, value);
        if (opened) spare.delete(key);
      } catch {
        // It is full.
      }
    },
    /** Undefined for nothing, and for what is damaged. */
    getJson<Value>(key: string): Value | undefined {
      try {
        return JSON.parse(this.get(key)) ?? undefined;
      } catch {
        return undefined;
      }
    },
    /** Whether it will outlast the page. */
    isKept: (key: string): boolean => !spare.has(key),
    keysFrom(start: string): string[] {
      return [...new Set([...spare.keys(), ...Object.keys(opened ?? {})])].filter(
        (key) => key.startsWith(start) && this.get(key),
      );
    },
    /** Every key that begins so. */
    forget(start: string, spared?: string): void {
      for (const key of this.keysFrom(start)) if (!(spared && key.startsWith(spared))) this.set(key, "");
    },
  };
}

export const storage = area(() => (openFormat(localStorage) ? localStorage : undefined));
export const tabStorage = area(() => sessionStorage);

const systemDefaults: Record<string, string> = {
  high_contrast: "(prefers-contrast: more)",
  reduced_motion: "(prefers-reduced-motion: reduce)",
};

/** The tab's own note of its player, or else the browser's. */
export function notedPlayer<Note>(): Note | undefined {
  return tabStorage.getJson<Note>("player") ?? storage.getJson<Note>("player");
}

/** That of the present player, or of whoever gives a name next. The first is free in a browser that has no player. */
export const presentSlot = signal(bigScreen ? slots : (notedPlayer<{ slot: number }>()?.slot ?? 0));

/** Where the present player has that key of the storage format. */
export function ownKey(key: string): string {
  return storedKey(key, presentSlot.value);
}

const revision = signal(0);

/** Whatever is drawn from one follows a change. */
export function setting(key: string): string {
  revision.value;
  const query = systemDefaults[key];
  return storage.get(ownKey(key)) || (query && matchMedia(query).matches ? "true" : "");
}

export function changeSetting(key: string, value: string): void {
  storage.set(ownKey(key), value);
  revision.value++;
}
