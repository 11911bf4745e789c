import { render } from "preact";
import { followAppearance } from "./platform/appearance";
import { ignoreSecondTaps } from "./platform/second-tap";
import { App } from "./screens/App";
import { arrive } from "./state/arrival";
import { report } from "./state/trouble";
import "./platform/wake-lock";
import { keepUpWithTranslators } from "./platform/translator";
import { followLanguage, loadWords } from "./state/words";

const root = document.getElementById("app");
if (root && document.getElementById("too-old")?.hidden) {
  keepUpWithTranslators();
  ignoreSecondTaps();
  followAppearance();
  const begin = arrive();
  begin();
  loadWords().then(() => {
    // It takes over the elements that are there, so a name that is being typed keeps its field and its keyboard.
    render(<App />, root);
    followLanguage(report);
  });
}
