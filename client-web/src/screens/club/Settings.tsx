import { useState } from "preact/hooks";
import { type ClubStatus, Form as FormId } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { Field, Form, Toggle } from "../../controls/Form";
import { Panel, type PanelProps } from "../../controls/Panel";
import { core, view } from "../../core/core";
import type { ClubOrder } from "../../platform/network/messages";
import { currentClub, loseClub, tellClub } from "../../state/clubs";
import { showHome } from "../../state/connection";
import { confirm, flash } from "../../state/screens";
import { report } from "../../state/trouble";
import { say, t } from "../../state/words";
import { NamedRules, RuleOptions } from "../room/RulesForm";

export const longestClubName = 40;
const rules = view(
  () => core.rules(FormId.club),
  () => core.rulesRevision(FormId.club),
);

export function ownTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

export function replaceLink(): void {
  tellClub({ case: "replaceLink", value: {} }).then(() => flash(t("club.link_replaced")), report);
}

async function goOut(order: ClubOrder): Promise<void> {
  const id = currentClub();
  await tellClub(order);
  showHome();
  loseClub(id);
}

export function leaveClub(): Promise<void> {
  return goOut({ case: "leave", value: {} });
}

function Keeping({ club }: { club: ClubStatus }) {
  const [name, setName] = useState(club.name);
  return (
    <>
      <Form
        class="inline"
        onSubmit={() => tellClub({ case: "name", value: name }).then(() => flash(t("club.renamed")))}
      >
        <Field label={t("club.name")} value={name} onInput={setName} longest={longestClubName} required />
        <Button submits label={t("club.rename")} />
      </Form>
      <Toggle
        label={t("club.needs_approval")}
        on={club.needsApproval}
        onSwitch={(value) => tellClub({ case: "needsApproval", value }).catch(report)}
      />
      {club.timeZone !== ownTimeZone() && (
        <Button
          label={t("club.use_zone", { zone: ownTimeZone() })}
          onClick={() => tellClub({ case: "timeZone", value: ownTimeZone() })}
        />
      )}
      <Button
        label={t("club.replace_link")}
        onClick={() => confirm(t("club.replace_warning"), t("club.replace_link"), replaceLink)}
      />
      <Button
        label={t("club.close")}
        onClick={() =>
          confirm(t("club.close_warning"), t("club.close"), () => goOut({ case: "close", value: {} }).catch(report))
        }
      />
    </>
  );
}

export function SettingsPanel({ club, onClose }: PanelProps & { club: ClubStatus }) {
  const [showsRules, setShowsRules] = useState(false);
  if (showsRules) {
    return (
      <Panel key="rules" title={t("club.rules")} onClose={() => setShowsRules(false)}>
        {club.keeper && <NamedRules form={FormId.club} rules={rules.value} />}
        <RuleOptions form={FormId.club} rules={rules.value} editable={club.keeper} />
      </Panel>
    );
  }
  return (
    <Panel title={t("club.settings")} onClose={onClose}>
      <Button label={t("club.rules")} detail={say(rules.value.summary)} onClick={() => setShowsRules(true)} />
      {club.keeper && <Keeping club={club} />}
      <Button
        label={t("club.leave")}
        onClick={() => confirm(say(club.leaveWarning), t("club.leave"), () => leaveClub().catch(report))}
      />
    </Panel>
  );
}
