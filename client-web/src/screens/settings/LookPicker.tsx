import type { Look } from "../../../generated/core";
import { Avatar } from "../../controls/Avatar";
import { act, core } from "../../core/core";
import { player } from "../../state/players";
import { say, t } from "../../state/words";

export function LookPicker() {
  if (!player.value) return null;
  const { picture, colour } = player.value;
  const pictures = core.pictures();
  const choose = (look: Look) => () => act(() => core.setLook(look));
  return (
    <>
      <fieldset class="swatches" aria-label={t("settings.picture")}>
        {pictures.map((each) => (
          <button
            key={each.number}
            type="button"
            aria-label={say(each.name)}
            aria-pressed={each.number === picture}
            onClick={choose({ picture: each.number, colour })}
          >
            <Avatar picture={each.picture} colour={Math.max(0, colour - 1)} />
          </button>
        ))}
      </fieldset>
      <fieldset class="swatches" aria-label={t("settings.colour")}>
        {core.colourNames().map((each, at) => (
          <button
            key={each.value}
            type="button"
            aria-label={say(each)}
            aria-pressed={at + 1 === colour}
            onClick={choose({ picture, colour: at + 1 })}
          >
            <Avatar picture={pictures[picture - 1]?.picture ?? ""} colour={at} />
          </button>
        ))}
      </fieldset>
    </>
  );
}
