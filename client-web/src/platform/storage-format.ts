// All that the page keeps in a browser's local storage. A change to what a key means takes a new version, and an upgrade.
// A tab's session storage only carries it through a reload, and has no format.

const name = "rummi-browser";

/** Each makes the next version of the one before, from version 1, which is also that of a storage with no "format". */
const upgrades: ((storage: Storage) => void)[] = [];

/** A key that ends in a slash stands for all that begin so. src/index.html reads "player" and "theme" too. */
const keys = {
  /** People who share a tablet share these. */
  device: [
    ...[
      "format",
      "player",
      "look",
      "language",
      "theme",
      "felt",
      "alerts",
      "sound_when_silent",
      "large_tiles",
      "high_contrast",
    ],
    ...[
      "reduced_motion",
      "show_fits",
      "hold_to_pick",
      "auto_tidy",
      "csv_separator",
      "level",
      "last_rules",
      "house_rules/",
    ],
  ],
  /** These are stored after the player's slot and a slash. */
  player: ["racks/", "tables/", "seen/", "muted/", "puzzle/", "match_me"],
};

/** Where the player in that slot has the key. It throws for a key that the format lacks. */
export function storedKey(key: string, slot: number): string {
  const listed = (entry: string) => (entry.endsWith("/") ? key.startsWith(entry) : key === entry);
  if (keys.player.some(listed)) return `${slot}/${key}`;
  if (keys.device.some(listed)) return key;
  throw new Error(`The storage format has no key "${key}".`);
}

/** Brings the storage up to date. False, with nothing changed, for a format that this page does not know. */
export function openFormat(storage: Storage): boolean {
  const [storedName, version] = (storage.getItem("format") ?? `${name} 1`).split(" ");
  const latest = upgrades.length + 1;
  if (storedName !== name || !(Number(version) >= 1 && Number(version) <= latest)) return false;
  for (const upgrade of upgrades.slice(Number(version) - 1)) upgrade(storage);
  try {
    storage.setItem("format", `${name} ${latest}`);
  } catch {
    // One that is full can still be read.
  }
  return true;
}
