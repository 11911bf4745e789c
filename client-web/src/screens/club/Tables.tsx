// Who is at the club now, and at which tables.

import { type ClubStatus, type ClubTableRow, type Face, Way } from "../../../generated/core";
import { Avatar } from "../../controls/Avatar";
import { Button } from "../../controls/Button";
import { Gathering } from "../../controls/Gathering";
import { tellClub } from "../../state/clubs";
import { enter } from "../../state/rooms";
import { confirm } from "../../state/screens";
import { report } from "../../state/trouble";
import { say, t } from "../../state/words";

const mostChairs = 6;

function Chair({ face }: { face: Face }) {
  return (
    <p class="chair">
      <Avatar {...face} />
      <b>{say(face.name)}</b>
    </p>
  );
}

function CloseButton({ table }: { table: ClubTableRow }) {
  const close = () => tellClub({ case: "closeTable", value: table.code }).catch(report);
  if (!say(table.closeWarning)) return null;
  return (
    <Button
      icon="close"
      iconOnly
      label={t("club.close_table")}
      onClick={() => confirm(say(table.closeWarning), t("club.close_table"), close)}
    />
  );
}

export function WayIn({ table, primary }: { table: ClubTableRow; primary?: boolean }) {
  return <Button primary={primary} label={say(table.label)} onClick={() => enter(table.code, table.way, true)} />;
}

/** The table that the page leads to, or with none whoever is here. */
export function MainTable({ club }: { club: ClubStatus }) {
  const table = club.mainTable;
  const open = table.way !== Way.none;
  const faces = open ? table.faces : club.here.slice(0, mostChairs);
  return (
    <Gathering label={club.name} chairs={faces.map((face, at) => <Chair key={at} face={face} />)}>
      <p class="here" role="status">
        {say(open ? table.title : club.hereWords)}
      </p>
      <CloseButton table={table} />
    </Gathering>
  );
}

export function OtherTables({ club }: { club: ClubStatus }) {
  return club.tables.map((table) => (
    <div key={table.code} class="card row wraps">
      <span class="huddle">
        {table.faces.slice(0, 3).map((face, at) => (
          <Avatar key={at} {...face} />
        ))}
      </span>
      <p class="label">
        <b>{say(table.title)}</b>
        <small>{say(table.detail)}</small>
      </p>
      {table.way !== Way.none && <WayIn table={table} />}
      <CloseButton table={table} />
    </div>
  ));
}
