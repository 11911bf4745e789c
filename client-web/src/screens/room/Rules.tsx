import { Form, Phase } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { Choice } from "../../controls/Form";
import { Panel } from "../../controls/Panel";
import { act, core } from "../../core/core";
import { closePanel, openPanel } from "../../state/room-panels";
import { room, rules } from "../../state/room-views";
import { say, t } from "../../state/words";
import { HostSwitches } from "./HostSwitches";
import { NamedRules, RuleOptions } from "./RulesForm";

function mayEdit(): boolean {
  return room.value.hosting && room.value.phase === Phase.lobby;
}

/** For the host. */
export function RulesCard() {
  const { differences, overDays } = rules.value;
  return (
    <section class="card stack" aria-label={t("search.rules")}>
      {room.value.offersDays && (
        <Choice
          label={t("pace.title")}
          choices={[t("pace.live"), t("push.over_days")]}
          chosen={Number(overDays)}
          onChoose={(index) => act(() => core.choosePace(Form.room, index === 1))}
        />
      )}
      <NamedRules form={Form.room} rules={rules.value} />
      {differences.length > 0 && <p class="quiet">{differences.map(say).join(" ")}</p>}
      <Button label={t("lobby.all_options")} onClick={openPanel("options")} />
    </section>
  );
}

export function OptionsPanel() {
  return (
    <Panel title={say(rules.value.title)} onClose={closePanel}>
      <RuleOptions form={Form.room} rules={rules.value} editable={mayEdit()} />
      {!room.value.hosting && <HostSwitches />}
    </Panel>
  );
}
