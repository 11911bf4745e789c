import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Field, Form } from "../../controls/Form";
import { Panel, type PanelProps } from "../../controls/Panel";
import { core } from "../../core/core";
import { isRefusal } from "../../platform/network/refusal";
import { enterClub } from "../../state/clubs";
import { confirm } from "../../state/screens";
import { sharing } from "../../state/sharing";
import { report } from "../../state/trouble";
import { say, t } from "../../state/words";
import { longestClubName, ownTimeZone } from "./Settings";

export function NewClubPanel({ onClose }: PanelProps) {
  const [name, setName] = useState("");
  const warning = say(core.addressWarning(sharing()));
  async function create(timeZone: string): Promise<void> {
    const rules = core.lastRules();
    try {
      await enterClub({ case: "start", value: { name, timeZone, rules: { ...rules, title: core.savedTitle(rules) } } });
      onClose();
    } catch (failure) {
      if (!isRefusal(failure, "bad_time_zone")) throw failure;
      confirm(t("club.unknown_zone", { zone: timeZone }), t("club.create_anyway"), () => create("").catch(report));
    }
  }
  return (
    <Panel title={t("club.start")} onClose={onClose}>
      <p class="quiet">{t("club.start_text")}</p>
      {warning && <p class="card alarming">{warning}</p>}
      <Form onSubmit={() => create(ownTimeZone())}>
        <Field label={t("club.name")} value={name} onInput={setName} longest={longestClubName} required />
        <Button primary submits label={t("club.create")} />
      </Form>
    </Panel>
  );
}
