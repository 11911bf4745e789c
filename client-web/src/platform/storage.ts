// What the page keeps in the browser. None of it says who the player is: that is the cookie's job.

import { signal } from "@preact/signals";

function area(name: "localStorage" | "sessionStorage") {
  // It holds whatever the browser refuses to store, for as long as the page is open.
  const spare = new Map<string, string>();
  return {
    get(key: string): string {
      try {
        return spare.get(key) ?? window[name].getItem(key) ?? "";
      } catch {
        return "";
      }
    },
    set(key: string, value: string): void {
      try {
        if (value === "") window[name].removeItem(key);
        else window[name].setItem(key, value);
        spare.delete(key);
      } catch {
        spare.set(key, value);
      }
    },
    /** Every key that begins so. */
    forget(start: string): void {
      try {
        for (const key of Object.keys(window[name])) if (key.startsWith(start)) this.set(key, "");
      } catch {
        // The browser has kept nothing.
      }
    },
  };
}

export const storage = area("localStorage");
export const tabStorage = area("sessionStorage");

const systemDefaults: Record<string, string> = {
  high_contrast: "(prefers-contrast: more)",
  reduced_motion: "(prefers-reduced-motion: reduce)",
};

const revision = signal(0);

/** Whatever is drawn from one follows a change. */
export function setting(key: string): string {
  revision.value;
  const query = systemDefaults[key];
  return storage.get(key) || (query && matchMedia(query).matches ? "true" : "");
}

export function changeSetting(key: string, value: string): void {
  storage.set(key, value);
  revision.value++;
}
