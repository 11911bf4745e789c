import { useState } from "preact/hooks";
import type { ClubStatus, MemberAction, MemberRow } from "../../../generated/core";
import { Avatar } from "../../controls/Avatar";
import { Button } from "../../controls/Button";
import { Field, Form } from "../../controls/Form";
import { Panel, type PanelProps } from "../../controls/Panel";
import { tellClub } from "../../state/clubs";
import { confirm, notice } from "../../state/screens";
import { report } from "../../state/trouble";
import { say, t } from "../../state/words";
import { replaceLink } from "./Settings";

function perform({ act, member, sameAs, device, label, warning, linkQuestion }: MemberAction): void {
  const offerNewLink = () => {
    if (say(linkQuestion))
      notice.value = {
        title: t("club.replace_link"),
        text: say(linkQuestion),
        action: t("club.replace_link"),
        onAccepted: replaceLink,
      };
  };
  const run = () =>
    tellClub({ case: "deed", value: { deed: Number(act), member, claimed: sameAs, device } }).then(
      offerNewLink,
      report,
    );
  if (say(warning)) confirm(say(warning), say(label), run);
  else run();
}

function Member({ row, pressing }: { row: MemberRow; pressing?: boolean }) {
  return (
    <section
      class={`card stack${pressing ? " pressing" : ""}${row.isDevice ? " inset" : ""}`}
      aria-label={say(row.face.name)}
    >
      <div class="row">
        {!row.isDevice && <Avatar {...row.face} />}
        <p class="label">
          <b class={row.own ? "accent" : ""}>{say(row.face.name)}</b>
          <small>{say(row.detail)}</small>
        </p>
      </div>
      <div class="buttons links">
        {row.actions.map((action, at) => (
          <Button
            key={action.act}
            primary={pressing && at === 0 && !row.own}
            label={say(action.label)}
            onClick={() => perform(action)}
          />
        ))}
      </div>
    </section>
  );
}

export function Requests({ club }: { club: ClubStatus }) {
  return club.requests.map((row) => <Member key={row.key} row={row} pressing />);
}

function NewRelative() {
  const [name, setName] = useState("");
  return (
    <Form class="inline" onSubmit={() => tellClub({ case: "addRelative", value: name }).then(() => setName(""))}>
      <Field label={t("member.relative")} value={name} onInput={setName} longest={24} required />
      <Button submits label={t("member.add")} />
    </Form>
  );
}

export function MembersPanel({ club, onClose }: PanelProps & { club: ClubStatus }) {
  return (
    <Panel title={t("club.members")} onClose={onClose}>
      {club.members.map((row) => (
        <Member key={row.key} row={row} />
      ))}
      {club.keeper && <NewRelative />}
    </Panel>
  );
}
