import { useState } from "preact/hooks";
import { Purpose } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { Field, Form } from "../../controls/Form";
import { Panel, type PanelProps } from "../../controls/Panel";
import { authorize, secretIn } from "../../state/arrival";
import { t } from "../../state/words";

export function HostingPanel({ onClose }: PanelProps) {
  const [typed, setTyped] = useState("");
  return (
    <Panel title={t("hosting.title")} onClose={onClose}>
      <p>{t("hosting.text")}</p>
      <Form onSubmit={() => authorize(secretIn(typed, Purpose.hosting)).then(onClose)}>
        <Field label={t("hosting.field")} value={typed} onInput={setTyped} longest={1000} required exact />
        <Button primary submits label={t("home.continue")} />
      </Form>
    </Panel>
  );
}
