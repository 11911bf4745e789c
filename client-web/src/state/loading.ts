import { compileCore, compileStudy, once, setCore, setStudy } from "../core/core";

/** The first screen does without the core, so whatever calls it waits for this. */
export const loadCore = once(async () => {
  const [module, { startCore, followAgenda, followClubNews, followWorker }] = await Promise.all([
    compileCore(),
    import("./host"),
  ]);
  setCore(await startCore(module));
  followClubNews();
  followAgenda();
  followWorker();
});

export const loadStudy = once(async () => {
  const [module, { startStudy }] = await Promise.all([compileStudy(), import("./host"), loadCore()]);
  setStudy(await startStudy(module));
});

export async function withStudy<Module>(fetching: Promise<Module>): Promise<Module> {
  return (await Promise.all([fetching, loadStudy()]))[0];
}
