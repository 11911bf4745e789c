import { loadCore } from "../core/core";
import { loadWords } from "./words";

/** What is fetched only when it is asked for: its code and its words. */
export async function loadExtras() {
  const [loaded] = await Promise.all([import("../extras"), loadCore(), loadWords(true)]);
  return loaded;
}
