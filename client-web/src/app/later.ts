import { loadCore } from "../core/core";

/** What is fetched only when it is asked for. */
export async function loadExtras() {
  const [loaded] = await Promise.all([import("../screens/extras"), loadCore()]);
  return loaded;
}
