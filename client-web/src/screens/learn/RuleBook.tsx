import type { Picture } from "../../../generated/core";
import { Panel, type PanelProps } from "../../controls/Panel";
import { Tiles } from "../../controls/Tiles";
import { study } from "../../core/core";
import { say, t } from "../../state/words";

function Pictured({ faces, words, sign, verdict, valid }: Picture) {
  return (
    <span class="pictured">
      {faces.length > 0 && <Tiles faces={faces} words={say(words)} />}
      {sign && (
        <b class={say(verdict) && (valid ? "valid" : "invalid")} role="img" aria-label={say(verdict) || sign}>
          {sign}
        </b>
      )}
    </span>
  );
}

export function RuleBook({ onClose }: PanelProps) {
  return (
    <Panel title={t("rules.title")} onClose={onClose}>
      {study.ruleBook().map(({ number, title, text, pictures }) => (
        <div key={number} class="stack">
          {say(title) && <h3 class="accent">{say(title)}</h3>}
          <p>{say(text)}</p>
          {pictures.length > 0 && (
            <div class="pictures on-felt">
              {pictures.map((picture, at) => (
                <Pictured key={at} {...picture} />
              ))}
            </div>
          )}
        </div>
      ))}
    </Panel>
  );
}
