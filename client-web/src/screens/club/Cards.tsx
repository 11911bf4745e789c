// The smaller parts of a club's page.

import { useState } from "preact/hooks";
import { type ClubStatus, type Face, Way } from "../../../generated/core";
import { Avatar } from "../../controls/Avatar";
import { Button } from "../../controls/Button";
import { Drawing } from "../../controls/Drawing";
import { Field } from "../../controls/Form";
import { Panel } from "../../controls/Panel";
import { Qr } from "../../controls/Qr";
import { Tiles } from "../../controls/Tiles";
import { tellClub } from "../../state/clubs";
import { enter } from "../../state/rooms";
import { confirm, screen } from "../../state/screens";
import { linkTo } from "../../state/sharing";
import { report } from "../../state/trouble";
import { say, t } from "../../state/words";
import { ShareButtons } from "../room/Invite";

const joker = 52;

export function Portrait({ face }: { face: Face }) {
  return <Avatar {...face} name={say(face.name)} />;
}

export function Here({ club }: { club: ClubStatus }) {
  return (
    <div class="row here">
      <span class="huddle">
        {club.here.slice(0, 4).map((face, at) => (
          <Portrait key={at} face={face} />
        ))}
      </span>
      <p class="label quiet" role="status">
        {say(club.hereWords)}
      </p>
    </div>
  );
}

export function Tables({ club }: { club: ClubStatus }) {
  return club.tables.map((table) => (
    <div key={table.code} class="card row wraps">
      <Portrait face={table.face} />
      <p class="label">
        <b>{say(table.title)}</b>
        <small>{say(table.detail)}</small>
      </p>
      {table.way !== Way.none && (
        <Button
          primary={table.way !== Way.watch}
          label={say(table.label)}
          onClick={() => enter(table.code, table.way, true)}
        />
      )}
      {say(table.closeWarning) && (
        <Button
          icon="close"
          iconOnly
          label={t("club.close_table")}
          onClick={() =>
            confirm(say(table.closeWarning), t("club.close_table"), () =>
              tellClub({ case: "closeTable", value: table.code }).catch(report),
            )
          }
        />
      )}
    </div>
  ));
}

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
  return (
    <section class="card tight">
      <h2 class="caption">{t("club.this_month")}</h2>
      {club.leaders.length === 0 && <p>{t("league.empty")}</p>}
      {club.leaders.map(({ member, face, own, score, summary }) => (
        <div key={member} class="row">
          <Portrait face={face} />
          <p class="label">
            <b class={own ? "accent" : ""}>{say(face.name)}</b>
            <small>{say(summary)}</small>
          </p>
          <b class="total">{say(score)}</b>
        </div>
      ))}
    </section>
  );
}

export function InviteCard({ club }: { club: ClubStatus }) {
  const [showsQr, setShowsQr] = useState(false);
  const link = linkTo(`/c#${club.token}`);
  return (
    <section class="card stack">
      <Field label={t("invite.link")} value={link} exact />
      <small class="quiet">{t("club.link_note")}</small>
      <div class="buttons">
        <ShareButtons greeting={t("club.greeting", { name: club.name })} link={link} quiet={club.members.length > 1} />
        <Button label={t("share.qr")} onClick={() => setShowsQr(true)} />
      </div>
      {showsQr && (
        <Panel title={club.name} onClose={() => setShowsQr(false)}>
          <Qr text={link} label={t("share.qr")} />
        </Panel>
      )}
    </section>
  );
}
