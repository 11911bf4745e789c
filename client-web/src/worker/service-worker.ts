import { answerTo, dropOldVersions, keepAll, refresh } from "./kept-files";
import { openPlace, type Pushed, show } from "./notices";
import { openPages, scope } from "./scope";

async function takeOver(): Promise<void> {
  await scope.clients.claim();
  await dropOldVersions();
  for (const page of await openPages()) page.postMessage({ version: RELEASE.version });
}

scope.addEventListener("install", (event) => event.waitUntil(keepAll().then(() => scope.skipWaiting())));
scope.addEventListener("activate", (event) => event.waitUntil(takeOver()));
scope.addEventListener("message", (event) =>
  event.waitUntil(refresh(event.data.language, event.data.wanted).catch(() => {})),
);
scope.addEventListener("fetch", (event) => {
  const answer = answerTo(event.request);
  if (answer) event.respondWith(answer);
});
scope.addEventListener("push", (event) => event.waitUntil(show(event.data.json() as Pushed)));
scope.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPlace(event.notification.data));
});
