// What a reload comes back to, where the address does not say it.

import { effect } from "@preact/signals";
import { tabStorage } from "../platform/storage";
import { player } from "./players";
import { type Screen, screen } from "./screens";

/** A past match is not kept, so its place is the list that it came from. */
function placeOf(shown: Screen): Screen | undefined {
  if (shown.name === "match" || shown.name === "replay" || shown.name === "records") return placeOf(shown.back);
  if (shown.name === "puzzle" && shown.back.name === "replay")
    return { ...shown, back: placeOf(shown.back) ?? { name: "home" } };
  return ["history", "standings", "tutorial", "puzzle", "club", "pass", "score", "sheet", "operator"].includes(
    shown.name,
  )
    ? shown
    : undefined;
}

/** For a screen that has moved on by itself, as from one lesson to the next. */
export function keepPlace(shown: Screen): void {
  const place = placeOf(shown);
  tabStorage.set("place", place ? JSON.stringify(place) : "");
}

export function returnToPlace(): void {
  const place = tabStorage.getJson<Screen>("place");
  // Only an entry that the page has been in before has a state. A link that is opened anew leads where it says.
  const cameBack = history.state !== null;
  if (place && cameBack && (player.peek() || ["tutorial", "puzzle"].includes(place.name))) screen.value = place;
  effect(() => keepPlace(screen.value));
}
