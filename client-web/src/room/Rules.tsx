import { Form, Phase } from "../../generated/core";
import { say, t } from "../app/words";
import { Button } from "../controls/Button";
import { Panel } from "../controls/Panel";
import { closePanel, openPanel } from "./panels";
import { NamedRules, RuleOptions } from "./RulesForm";
import { room, rules } from "./views";

function mayEdit(): boolean {
  return room.value.hosting && room.value.phase === Phase.lobby;
}

export function RulesCard() {
  const { summary, differences } = rules.value;
  return (
    <section class="card stack" aria-label={t("search.rules")}>
      {mayEdit() && <NamedRules form={Form.room} rules={rules.value} />}
      <p>
        <b>{say(summary)}</b>
      </p>
      {differences.length > 0 && <p class="quiet">{differences.map(say).join(" ")}</p>}
      <Button label={t("lobby.all_options")} onClick={openPanel("options")} />
    </section>
  );
}

export function OptionsPanel() {
  return (
    <Panel title={say(rules.value.title)} onClose={closePanel}>
      <RuleOptions form={Form.room} rules={rules.value} editable={mayEdit()} />
    </Panel>
  );
}
