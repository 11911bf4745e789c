import { render } from "preact";
import { core } from "./core/core";
import { followAppearance } from "./platform/appearance";
import { ignoreSecondTaps } from "./platform/second-tap";
import { bigScreen, standalone } from "./platform/site";
import { App } from "./screens/App";
import { arrive } from "./state/arrival";
import { loadCore } from "./state/loading";
import { followRefusals } from "./state/players";
import { report } from "./state/trouble";
import "./platform/wake-lock";
import { keepUpWithTranslators } from "./platform/translator";
import { chooseBrowserLanguage, followLanguage, loadWords } from "./state/words";

async function start(root: HTMLElement): Promise<void> {
  keepUpWithTranslators();
  ignoreSecondTaps();
  followAppearance();
  followRefusals();
  if (!bigScreen) arrive()();
  if (standalone) await loadCore().then(() => chooseBrowserLanguage(core.languageFor));
  await loadWords();
  // It takes over the elements that are there, so a name that is being typed keeps its field and its keyboard.
  render(<App />, root);
  // Any other first screen has no use for them.
  root.querySelector(".early")?.remove();
  followLanguage(report);
}

const root = document.getElementById("app");
if (root && document.getElementById("too-old")?.hidden) start(root);
