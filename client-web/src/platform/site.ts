// Where the page has come from.

/** Its folder. All its scripts are in assets/ there. */
export const root = new URL("..", import.meta.url);

/** It is plain files on some host, with no Rummi server behind it. */
export const standalone = "standalone" in document.documentElement.dataset;

/** It shows a room to everyone on the sofa, and is nobody's own. */
export const bigScreen = !standalone && /^\/tv(\/|$)/.test(location.pathname);

export function assetUrl(name: string): URL {
  return new URL(name, import.meta.url);
}
