// The page's TypeScript has no types for a service worker, so the few that this one uses are named here.

export interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: Lasting;
  activate: Lasting;
  fetch: { request: Request; respondWith(answer: Promise<Response>): void };
  message: Lasting & { data: { language: string; wanted: string } };
  push: Lasting & { data: { json(): unknown } };
  notificationclick: Lasting & { notification: Notification };
}

/** To a page: the address that a tap on a notification asks for, or the version that is now kept. */
export type WorkerNews = { url: string } | { version: string };

interface Scope {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(
      options: object,
    ): Promise<{ url: string; focus(): Promise<unknown>; postMessage(news: WorkerNews): void }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void;
}

export const scope = self as unknown as Scope;

export const openPages = () => scope.clients.matchAll({ type: "window", includeUncontrolled: true });
