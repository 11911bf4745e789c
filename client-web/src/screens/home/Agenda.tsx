import { Fragment } from "preact";
import { type AgendaRow, AgendaRowGroup } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { core, view } from "../../core/core";
import { showClub } from "../../state/clubs";
import { session } from "../../state/connection";
import { enter } from "../../state/rooms";
import { confirm } from "../../state/screens";
import { report } from "../../state/trouble";
import { say, t } from "../../state/words";

const rows = view(() => core.agenda());

function Row({ row: { group, title, detail, unread, code, way, club, declineWarning } }: { row: AgendaRow }) {
  const decline = () => session.ask({ case: "declineInvitation", value: { code } }).catch(report);
  return (
    <div class="row">
      <Button
        primary={group === AgendaRowGroup.ownTurn}
        icon={["play", "clock", "people", "people", "door"][group]}
        label={say(title)}
        detail={say(detail)}
        badge={unread}
        onClick={() => (code ? enter(code, way, true) : showClub(club))}
      />
      {say(declineWarning) && (
        <Button
          icon="close"
          iconOnly
          label={t("agenda.decline")}
          onClick={() => confirm(say(declineWarning), t("agenda.decline"), decline)}
        />
      )}
    </div>
  );
}

/** Only once the server has been heard from, and so the core is there. */
export function Agenda() {
  if (rows.value.length === 0) return null;
  return (
    <section class="stack agenda" aria-label={t("agenda.title")}>
      {rows.value.map((row) => (
        <Fragment key={row.key}>
          {say(row.heading) && <h2 class="caption">{say(row.heading)}</h2>}
          <Row row={row} />
        </Fragment>
      ))}
    </section>
  );
}
