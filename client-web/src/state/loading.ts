import { compileCore, once, setCore } from "../core/core";

/** The first screen does without the core, so whatever calls it waits for this. */
export const loadCore = once(async () => {
  const [module, { connectHost, followAgenda, followClubNews }] = await Promise.all([compileCore(), import("./host")]);
  setCore(await connectHost(module));
  followClubNews();
  followAgenda();
});
