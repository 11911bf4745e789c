// The smaller parts of a club's page.

import type { ClubStatus } from "../../../generated/core";
import { Avatar } from "../../controls/Avatar";
import { Drawing } from "../../controls/Drawing";
import { Field } from "../../controls/Form";
import { Panel, type PanelProps } from "../../controls/Panel";
import { Qr } from "../../controls/Qr";
import { Tiles } from "../../controls/Tiles";
import { Total } from "../../controls/Total";
import { screen } from "../../state/screens";
import { linkTo } from "../../state/sharing";
import { say, t } from "../../state/words";
import { ShareButtons } from "../room/Invite";

const joker = 52;

export function PuzzleCard({ news }: { news: string }) {
  return (
    <button type="button" class="card row" onClick={() => (screen.value = { name: "puzzle", back: { name: "club" } })}>
      <span aria-hidden="true">
        <Tiles faces={[joker]} words="" />
      </span>
      <span class="label">
        <b>{t("puzzle.title")}</b>
        <small>{news}</small>
      </span>
      <Drawing name="next" />
    </button>
  );
}

export function Leaders({ club }: { club: ClubStatus }) {
  if (club.leaders.length === 0) return null;
  return (
    <section class="card tight">
      <h2 class="caption">{t("club.this_month")}</h2>
      {club.leaders.map(({ member, face, own, score, summary }) => (
        <div key={member} class="row">
          <Avatar {...face} />
          <p class="label">
            <b class={own ? "accent" : ""}>{say(face.name)}</b>
            <small>{say(summary)}</small>
          </p>
          <Total value={say(score)} unit={t("league.score")} />
        </div>
      ))}
    </section>
  );
}

export function InvitePanel({ club, onClose }: PanelProps & { club: ClubStatus }) {
  const link = linkTo(`/c#${club.token}`);
  return (
    <Panel title={club.name} onClose={onClose}>
      <div class="buttons">
        <ShareButtons greeting={t("club.greeting", { name: club.name })} link={link} />
      </div>
      <small class="quiet">{t("club.link_note")}</small>
      <Qr text={link} label={t("share.qr")} />
      <Field label={t("invite.link")} value={link} exact />
    </Panel>
  );
}
