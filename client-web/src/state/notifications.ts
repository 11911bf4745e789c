// The browser's push subscription, which each of its players who wants notices gives to the server.

import { computed } from "@preact/signals";
import { core } from "../core/core";
import { Refusal } from "../platform/network/refusal";
import { registerWorker } from "../platform/offline";
import { changeSetting, presentSlot, setting } from "../platform/storage";
import { session, welcome } from "./connection";

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
}

async function browserSubscription(serverKey: string): Promise<PushSubscription> {
  await registerWorker();
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = bytesOf(serverKey);
  const present = await pushManager.getSubscription();
  const itsKey = present?.options?.applicationServerKey;
  // Another server may have had this address.
  if (itsKey && String(new Uint8Array(itsKey)) !== String(applicationServerKey)) await present.unsubscribe();
  return pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey })
    .catch(() => Promise.reject(new Refusal("no_push_service")));
}

async function subscribe(): Promise<void> {
  const cookieSlot = presentSlot.peek();
  const { endpoint, keys = {} } = (await browserSubscription(welcome.peek()?.pushKey ?? "")).toJSON();
  if (cookieSlot !== presentSlot.peek()) throw new Refusal("cancelled");
  await session.ask({
    case: "subscribe",
    value: {
      endpoint,
      p256dh: bytesOf(keys.p256dh ?? ""),
      auth: bytesOf(keys.auth ?? ""),
      muted: core.mutedNotices(),
      language: setting("language") || document.documentElement.lang,
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      utcOffsetMinutes: -new Date().getTimezoneOffset(),
      origin: location.origin,
      cookieSlot,
    },
  });
}

export async function turnOn(): Promise<void> {
  await subscribe();
  changeSetting("notices/on", "true");
}

/** For this player alone. The browser's subscription stays, since its other players may use it. */
export async function turnOff(): Promise<void> {
  await session.ask({ case: "unsubscribe", value: {} });
  changeSetting("notices/on", "");
}

/** It tells the server how things now are, and asks the player nothing. */
export async function renew(): Promise<void> {
  if (setting("notices/on") && welcome.peek()?.pushKey && Notification.permission === "granted") await subscribe();
}

let firstLanguage = true;
computed(() => setting("language")).subscribe(() => {
  if (!firstLanguage) setTimeout(() => renew().catch(() => {}));
  firstLanguage = false;
});
