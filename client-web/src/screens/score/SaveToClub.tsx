import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Choice } from "../../controls/Form";
import { Panel, type PanelProps } from "../../controls/Panel";
import { Retry } from "../../controls/Retry";
import { useAnswer } from "../../controls/useAnswer";
import { folded } from "../../platform/libraries";
import { ClubRole } from "../../platform/network/codec";
import type { ClubPage } from "../../platform/network/messages";
import { clubPage, showClub, tellClub, visitClub } from "../../state/clubs";
import { session, unreachable, welcome } from "../../state/connection";
import { type KeptSheet, saveToClub } from "../../state/sheets";
import { t } from "../../state/words";

/** Who each name on the sheet is. It begins as the member of that name, if there is one. */
function Seats({ sheet, club }: { sheet: KeptSheet; club: ClubPage }) {
  const [picked, setPicked] = useState<Record<number, number>>({});
  const members = club.members
    .filter(({ role }) => role >= ClubRole.MEMBER)
    .map(({ id, player }) => ({ id, name: player?.name ?? "" }));
  const seats = sheet.seats.map(({ name, member }, seat) => ({
    name,
    member:
      picked[seat] ?? (sheet.club ? member : (members.find((each) => folded(each.name) === folded(name))?.id ?? 0)),
  }));
  const twice = seats.some(
    ({ member }, seat) => member !== 0 && seats.findIndex((each) => each.member === member) !== seat,
  );
  async function addRelative(seat: number, name: string) {
    await tellClub({ case: "addRelative", value: name });
    const added = clubPage.peek()?.members.find(({ player }) => player?.name === name);
    if (added) setPicked({ ...picked, [seat]: added.id });
  }
  async function save() {
    await saveToClub({ ...sheet, seats }, club.id);
    showClub(club.id);
  }
  return (
    <>
      <p class="quiet">{t("real.who_is_who")}</p>
      {seats.map(({ name, member }, seat) => (
        <div key={seat} class="inline">
          <label class="field">
            <bdi>{name}</bdi>
            <select
              value={member}
              onChange={({ currentTarget }) => setPicked({ ...picked, [seat]: Number(currentTarget.value) })}
            >
              <option value={0}>{t("real.guest")}</option>
              {member !== 0 && !members.some(({ id }) => id === member) && (
                <option value={member}>{name || t("member.former")}</option>
              )}
              {members.map((each) => (
                <option key={each.id} value={each.id}>
                  {each.name}
                </option>
              ))}
            </select>
          </label>
          {member === 0 && club.role === ClubRole.KEEPER && (
            <Button label={t("real.make_member")} onClick={() => addRelative(seat, name)} />
          )}
        </div>
      ))}
      {twice && (
        <p class="alarm" role="alert">
          {t("real.member_twice")}
        </p>
      )}
      <Button primary disabled={twice} label={t("real.save_to", { club: club.name })} onClick={save} />
    </>
  );
}

export function SaveToClubPanel({ sheet, onClose }: PanelProps & { sheet: KeptSheet }) {
  const clubs =
    welcome.value?.clubs.filter(({ id, role }) => role >= ClubRole.MEMBER && (sheet.club ?? id) === id) ?? [];
  const [chosen, setChosen] = useState(0);
  const id = clubs[chosen]?.id;
  const { trouble, askAgain } = useAnswer<unknown>(
    () => (id ? visitClub(id) : session.ask({ case: "ping", value: {} })),
    [id, welcome.value, unreachable.value],
  );
  const page = clubPage.value;
  return (
    <Panel title={t("real.save")} onClose={onClose}>
      <Retry trouble={trouble && `${trouble} ${t("real.save_later")}`} onRetry={askAgain} />
      {welcome.value && !trouble && clubs.length === 0 && <p>{t("real.no_club")}</p>}
      {clubs.length > 1 && (
        <Choice label={t("real.save")} choices={clubs.map(({ name }) => name)} chosen={chosen} onChoose={setChosen} />
      )}
      {!trouble && page && page.id === id && <Seats key={id} sheet={sheet} club={page} />}
    </Panel>
  );
}
