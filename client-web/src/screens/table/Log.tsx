import { Tiles } from "../../controls/Tiles";
import { act, core } from "../../core/core";
import { closePanel } from "../../state/room-panels";
import { log } from "../../state/room-views";
import { say, t } from "../../state/words";

/** Every turn of the round. A tap on one marks what it changed. */
export function Log() {
  const pointOut = (step: number) => () => {
    act(() => core.pointOutTurn(step));
    closePanel();
  };
  if (log.value.length === 0) return <p class="quiet">{t("log.empty")}</p>;
  return log.value.map(({ step, colour, words, laid, laidWords }) => (
    <button
      key={step}
      type="button"
      class="turn"
      style={{ borderColor: `var(--seat${colour})` }}
      onClick={pointOut(step)}
    >
      {step}. {say(words)}
      {laid.length > 0 && <Tiles faces={laid} words={say(laidWords)} />}
    </button>
  ));
}
