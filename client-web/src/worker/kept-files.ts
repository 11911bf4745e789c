// The page's files, kept for when there is no network. Each version has a cache of its own, which is whole before it is
// used. Every file but the page has a hash in its name, so one version never gets another's.

import { scope } from "./scope";

const home = scope.registration.scope;
const prefix = `rummi ${home} `;
const ownName = prefix + RELEASE.version;
const loosely = { ignoreVary: true };

/** The oldest comes first. */
async function otherCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== ownName);
}

async function keepLanguage(cache: Cache, tag: string): Promise<void> {
  const path = RELEASE.catalogues[tag];
  if (path && !(await cache.match(path, loosely))) await cache.add(path);
}

/** The server gives it in the browser's language, which can change. It throws unless the page is of this version. */
async function keepPage(cache: Cache, wanted = navigator.languages.join()): Promise<void> {
  const answer = await fetch(home, { cache: "no-cache", headers: { "Accept-Language": wanted } });
  const html = await answer.clone().text();
  if (!answer.ok || !html.includes(`data-version="${RELEASE.version}"`)) throw new Error("Another version is served.");
  const preloaded = Object.keys(RELEASE.catalogues).find((tag) => html.includes(`${RELEASE.catalogues[tag]}"`));
  if (preloaded) await keepLanguage(cache, preloaded);
  // A browser refuses, as a page, an answer that has been redirected.
  await cache.put(home, answer.redirected ? new Response(html, { headers: answer.headers }) : answer);
}

export async function keepAll(): Promise<void> {
  const earlier = await Promise.all((await otherCaches()).map(async (name) => (await caches.open(name)).keys()));
  const stem = (path: string) => path.replace(/.*\/|-\w+\.js$/g, "");
  const inUse = new Set(earlier.flat().map(({ url }) => stem(url)));
  const cache = await caches.open(ownName);
  await cache.addAll(RELEASE.files);
  for (const tag of inUse) await keepLanguage(cache, tag);
  await keepPage(cache);
}

export async function refresh(language: string, wanted: string): Promise<void> {
  const cache = await caches.open(ownName);
  await keepLanguage(cache, language);
  await keepPage(cache, wanted);
}

/** The last whole version stays, for the pages of it that are still open. */
export async function dropOldVersions(): Promise<void> {
  let spared = false;
  for (const name of (await otherCaches()).reverse()) {
    if (!spared && (await caches.match(home, { ...loosely, cacheName: name }))) spared = true;
    else await caches.delete(name);
  }
}

/** A page leaves the mark "outdated" where it knows of a newer version that could not be kept. */
async function pageFor(request: Request): Promise<Response | undefined> {
  const own = { ...loosely, cacheName: ownName };
  const newer = (await caches.match(`${home}outdated`, own)) && (await fetch(request).catch(() => undefined));
  return newer?.ok ? newer : caches.match(home, own);
}

/** Undefined for a request that is none of the page's files. */
export function answerTo(request: Request): Promise<Response> | undefined {
  const { origin, pathname } = new URL(request.url);
  const path = (origin + pathname).startsWith(home) ? (origin + pathname).slice(home.length) : undefined;
  if (path === undefined || request.method !== "GET") return undefined;
  const orFetched = (kept: Promise<Response | undefined>) =>
    kept.catch(() => undefined).then((found) => found ?? fetch(request));
  if (request.mode === "navigate")
    return /^(index\.html|c\/?|r\/.*|tv(\/.*)?)?$/.test(path) ? orFetched(pageFor(request)) : undefined;
  if (path.startsWith("assets/")) return orFetched(caches.match(request, loosely));
  return RELEASE.files.includes(path)
    ? orFetched(caches.match(request, { ...loosely, cacheName: ownName }))
    : undefined;
}
