import { Form, Phase } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { Panel } from "../../controls/Panel";
import { closePanel, openPanel } from "../../state/room-panels";
import { room, rules } from "../../state/room-views";
import { say, t } from "../../state/words";
import { NamedRules, RuleOptions } from "./RulesForm";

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
