// The browser's own in place of the libraries that the programs use. core/libraries.cpp calls these by name.

export function parseUrl(text: string) {
  try {
    // Older browsers find no host after a scheme that they do not know, and all of them drop ws's usual port.
    const url = new URL(text.replace(/^(rummi|ws):/i, "ftp:"));
    const query = [...url.searchParams].map(([name, value]) => ({ name, value }));
    if (url.username || url.password) return undefined;
    return { host: url.hostname, port: url.port, path: url.pathname, query, fragment: url.hash.slice(1) };
  } catch {
    return undefined;
  }
}

/** All but letters and digits, since a link that ends in punctuation would lose it to the sentence around it. */
export function escaped(text: string): string {
  const code = (mark: string) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURIComponent(text).replace(/[-_.!~*'()]/g, code);
}

export function visibleText(text: string): string {
  return text.replace(/\p{Default_Ignorable_Code_Point}/gu, "").replace(/\s/g, " ");
}

/** Browsers have no case folding. Each letter's way through its capital comes to the same, but for the dotless i. */
export function folded(text: string): string {
  const fold = (letter: string) => letter.toLowerCase().toUpperCase().toLowerCase();
  return text
    .normalize("NFKD")
    .replace(/[^ı]/gu, fold)
    .replace(/[\u0300-\u036f]/g, "");
}
