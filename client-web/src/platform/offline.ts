// The page's side of the service worker. Over plain HTTP a browser has none.

import { root } from "./site";

const longestUpdate = 60_000;

export function registerWorker(): Promise<ServiceWorkerRegistration | undefined> {
  return navigator.serviceWorker?.register(new URL("sw.js", root)) ?? Promise.resolve(undefined);
}

/** Has the browser keep the page, with its words in that language. */
export async function keepForOffline(language: string): Promise<void> {
  if (await registerWorker())
    (await navigator.serviceWorker.ready).active?.postMessage({ language, wanted: navigator.languages.join() });
}

function hasSettled(worker: ServiceWorker): Promise<unknown> {
  return new Promise((resolve) => {
    const look = () => ["activated", "redundant"].includes(worker.state) && resolve(undefined);
    worker.addEventListener("statechange", look);
    setTimeout(resolve, longestUpdate);
    look();
  });
}

/** After this a reload gives that version: from the worker, or if that could not keep it, from the network
 * for as long as there is one. */
export async function prepareVersion(version: string): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration(root);
  if (!registration) return;
  await registration.update().catch(() => {});
  const newest = registration.installing ?? registration.waiting ?? registration.active;
  if (newest) await hasSettled(newest);
  if (await caches.match(root, { ignoreVary: true, cacheName: `rummi ${root} ${version}` })) return;
  for (const name of await caches.keys())
    if (name.startsWith(`rummi ${root} `)) await (await caches.open(name)).put(`${root}outdated`, new Response());
}
