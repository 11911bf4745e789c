// Shows what the server pushes, and opens its place at a tap. docs/notifications.md has the message's keys.
// The page's TypeScript has no types for a service worker, so the few that this uses are named here.
interface Pushed {
  title: string;
  body: string;
  lang: string;
  url: string;
  badge: number;
}
interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}
interface Scope {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: object): Promise<{ focus(): Promise<unknown>; postMessage(url: string): void }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): void;
  addEventListener(name: "install", listener: () => void): void;
  addEventListener(name: "push", listener: (event: Lasting & { data: { json(): Pushed } }) => void): void;
  addEventListener(
    name: "notificationclick",
    listener: (event: Lasting & { notification: Notification }) => void,
  ): void;
}

const scope = self as unknown as Scope;

async function show({ title, body, lang, url, badge }: Pushed): Promise<void> {
  navigator.setAppBadge?.(badge).catch(() => {});
  // A newer one for the same table and player takes the place of the older, and sounds again.
  const options = { body, lang, icon: "/icon-192.png", data: url, tag: url, renotify: true };
  await scope.registration.showNotification(title, options);
}

async function openPlace(url: string): Promise<unknown> {
  const [page] = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  page?.postMessage(url);
  return page ? page.focus() : scope.clients.openWindow(url);
}

scope.addEventListener("install", () => scope.skipWaiting());
scope.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
scope.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPlace(event.notification.data));
});

export {};
