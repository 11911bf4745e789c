// All that the page keeps in a browser's local storage. A change to what a key means takes a new version, and an upgrade.
// A tab's session storage only carries it through a reload, and has no format.

const name = "rummi-browser";

/** How many players one browser can have. The big screen has the slot after theirs. */
export const slots = 8;

/** src/index.html reads "player", and that player's "theme", too. */
const keys = {
  /** "player" is whoever played last, and so is the one that a new tab begins as. */
  device: ["format", "player"],
  /** These are stored after the player's slot and a slash. One that ends in a slash stands for all that begin so. */
  player: [
    ...["language", "theme", "felt", "alerts", "sound_when_silent", "large_tiles", "high_contrast", "reduced_motion"],
    ...["show_fits", "hold_to_pick", "auto_tidy", "csv_separator", "level", "match_me", "last_rules", "house_rules/"],
    ...["racks/", "tables/", "seen/", "muted/", "puzzle/", "name", "look", "agreed_profile", "notices/"],
    ...["has_played", "tallies", "quick_computer", "company", "sheets/"],
  ],
};

function isPlayers(key: string): boolean {
  return keys.player.some((entry) => (entry.endsWith("/") ? key.startsWith(entry) : key === entry));
}

/** Each makes the next version of the one before, from version 1, which is also that of a storage with no "format". */
const upgrades: ((storage: Storage) => void)[] = [
  // All of a browser's players shared its settings and saved rules. The look was a copy of the one in "player".
  (storage) => {
    storage.removeItem("look");
    for (const key of Object.keys(storage).filter(isPlayers)) {
      for (let slot = 0; slot < slots; slot++) storage.setItem(`${slot}/${key}`, storage.getItem(key) ?? "");
      storage.removeItem(key);
    }
  },
];

/** Where the player in that slot has the key. It throws for a key that the format lacks. */
export function storedKey(key: string, slot: number): string {
  if (isPlayers(key)) return `${slot}/${key}`;
  if (keys.device.includes(key)) return key;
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
