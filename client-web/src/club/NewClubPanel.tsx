import { useState } from "preact/hooks";
import { enterClub } from "../app/clubs";
import { sharing } from "../app/sharing";
import { say, t } from "../app/words";
import { Button } from "../controls/Button";
import { Field, Form } from "../controls/Form";
import { Panel, type PanelProps } from "../controls/Panel";
import { core } from "../core/core";
import { longestClubName, ownTimeZone } from "./Settings";

export function NewClubPanel({ onClose }: PanelProps) {
  const [name, setName] = useState("");
  const warning = say(core.addressWarning(sharing()));
  async function create() {
    const rules = core.lastRules();
    await enterClub({
      case: "start",
      value: { name, timeZone: ownTimeZone(), rules: { ...rules, title: core.savedTitle(rules) } },
    });
    onClose();
  }
  return (
    <Panel title={t("club.start")} onClose={onClose}>
      <p class="quiet">{t("club.start_text")}</p>
      {warning && <p class="card alarming">{warning}</p>}
      <Form onSubmit={create}>
        <Field label={t("club.name")} value={name} onInput={setName} longest={longestClubName} required />
        <Button primary submits label={t("club.create")} />
      </Form>
    </Panel>
  );
}
