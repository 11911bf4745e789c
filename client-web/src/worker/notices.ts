// Shows what the server pushes, and opens its place at a tap. docs/notifications.md has the message's keys.

import { openPages, scope } from "./scope";

export interface Pushed {
  title: string;
  body: string;
  lang: string;
  url: string;
  badge: number;
}

export async function show({ title, body, lang, url, badge }: Pushed): Promise<void> {
  navigator.setAppBadge?.(badge).catch(() => {});
  // A newer one for the same table and player takes the place of the older, and sounds again.
  const options = { body, lang, icon: "/icon-192.png", data: url, tag: url, renotify: true };
  await scope.registration.showNotification(title, options);
}

export async function openPlace(url: string): Promise<unknown> {
  const page = (await openPages()).find((each) => !new URL(each.url).pathname.startsWith("/tv"));
  page?.postMessage({ url });
  return page ? page.focus() : scope.clients.openWindow(url);
}
