import { render } from "preact";
import { App } from "./app/App";
import { followAppearance } from "./app/appearance";
import { arrive } from "./app/arrival";
import { ignoreSecondTaps } from "./app/second-tap";
import "./app/wake-lock";
import { keepUpWithTranslators } from "./app/translator";
import { loadWords } from "./app/words";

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
  });
}
