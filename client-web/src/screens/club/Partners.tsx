import { useState } from "preact/hooks";
import type { ClubStatus } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { Toggle } from "../../controls/Form";
import { Panel, type PanelProps } from "../../controls/Panel";
import { makeRoom } from "../../state/rooms";
import { t } from "../../state/words";

const mostInvited = 5;

/** Starts a match over days with chosen members. */
export function PartnersPanel({ club, onClose }: PanelProps & { club: ClubStatus }) {
  const [ticked, setTicked] = useState<number[]>([]);
  const chosen = ticked.filter((id) => club.partners.some(({ member }) => member === id));
  const send = (
    <Button
      primary
      disabled={chosen.length === 0}
      label={t("club.send_invitations")}
      onClick={() => makeRoom(club.id, chosen)}
    />
  );
  return (
    <Panel title={t("club.start_days")} onClose={onClose} footer={send}>
      <p class="quiet">{t("club.choose_partners")}</p>
      {club.partners.map(({ member, name }) => (
        <Toggle
          key={member}
          label={name}
          on={chosen.includes(member)}
          disabled={chosen.length === mostInvited && !chosen.includes(member)}
          onSwitch={(on) => setTicked(on ? [...chosen, member] : chosen.filter((id) => id !== member))}
        />
      ))}
    </Panel>
  );
}
