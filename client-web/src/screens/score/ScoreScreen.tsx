import { useMemo, useState } from "preact/hooks";
import { Form as FormId } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { Form } from "../../controls/Form";
import { Page } from "../../controls/Page";
import { Panel } from "../../controls/Panel";
import { core, view } from "../../core/core";
import { showHome } from "../../state/connection";
import { beginSheet, isFinished, sheetsOnDevice, showSheet } from "../../state/sheets";
import { locale, say, t } from "../../state/words";
import { NamedRules, RuleOptions } from "../room/RulesForm";
import { useCompany } from "./Company";
import { DisputePanel } from "./Dispute";

const form = view(() => core.rules(FormId.sheet));

/** The sheets that are on this device, and the start of a new one. */
export function ScoreScreen() {
  const sheets = sheetsOnDevice();
  useMemo(() => core.showSheetRules(sheets[0]?.rules ?? core.lastRules()), []);
  const rules = form.value && core.rules(FormId.sheet);
  const [open, setOpen] = useState<"options" | "dispute">();
  const close = () => setOpen(undefined);
  const { fields, submit } = useCompany((names) => beginSheet(names, core.sheetRules()));
  return (
    <Page title={t("real.title")} onBack={showHome}>
      {sheets.map((sheet) => (
        <Button
          key={sheet.id}
          icon="pencil"
          label={new Intl.ListFormat(locale()).format(sheet.seats.map(({ name }) => name))}
          detail={
            isFinished(sheet)
              ? t("real.not_saved", { date: new Date(sheet.playedAt * 1000).toLocaleDateString(locale()) })
              : t("table.round_of", { round: sheet.rounds.length + 1, rounds: sheet.rules.rounds ?? 0 })
          }
          onClick={() => showSheet(sheet.id)}
        />
      ))}
      <Form onSubmit={submit}>
        <p class="quiet">{t("real.how")}</p>
        {fields}
        <section class="card stack" aria-label={t("search.rules")}>
          <NamedRules form={FormId.sheet} rules={rules} />
          <b>{say(rules.summary)}</b>
          <Button label={t("lobby.all_options")} onClick={() => setOpen("options")} />
        </section>
        <Button primary submits label={t("lobby.start")} />
      </Form>
      <Button label={t("real.dispute")} onClick={() => setOpen("dispute")} />
      {open === "dispute" && <DisputePanel rules={core.sheetRules()} onClose={close} />}
      {open === "options" && (
        <Panel title={say(rules.title)} onClose={close}>
          <RuleOptions form={FormId.sheet} rules={rules} editable />
        </Panel>
      )}
    </Page>
  );
}
