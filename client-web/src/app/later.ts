import { loadWholeCore } from "../core/core";
import { loadWords } from "./words";

/** What is fetched only when it is asked for: its code, its part of the core, and its words. */
export async function loadExtras() {
  const [loaded] = await Promise.all([import("../extras"), loadWholeCore(), loadWords(true)]);
  return loaded;
}
