import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Panel } from "../../controls/Panel";
import type { FoundClub } from "../../platform/network/messages";
import { t } from "../../state/words";
import { asking, listOf } from "./orders";
import { Search } from "./Search";

function Club({ club: { id, name, members }, onChanged }: { club: FoundClub; onChanged: () => void }) {
  const [open, setOpen] = useState(false);
  const keepers = listOf(members.filter(({ keeper }) => keeper).map((member) => member.name));
  const close = asking(
    `${name}: ${t("club.close_warning")}`,
    t("club.close"),
    { case: "closeClub", value: id },
    onChanged,
  );
  return (
    <>
      <Button
        icon="crown"
        label={name}
        detail={t("op.club_facts", { count: members.length, keepers })}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Panel title={name} onClose={() => setOpen(false)}>
          {members.map(({ player, name: member, keeper, applicant }) => (
            <section key={member} class="card row wraps" aria-label={member}>
              <p class="label">
                <b>{member}</b>
                {(keeper || applicant) && <small>{t(keeper ? "op.keeper" : "op.applicant")}</small>}
              </p>
              {!keeper && player > 0 && (
                <Button
                  label={t("op.name_keeper")}
                  onClick={asking(
                    t("op.name_keeper_warning", { name: member, club: name }),
                    t("op.name_keeper"),
                    { case: "nameKeeper", value: { club: id, player } },
                    onChanged,
                  )}
                />
              )}
            </section>
          ))}
          <Button label={t("club.close")} onClick={close} />
        </Panel>
      )}
    </>
  );
}

export function Clubs() {
  return (
    <Search order="findClubs">
      {({ clubs }, askAgain) => clubs.map((club) => <Club key={club.id} club={club} onChanged={askAgain} />)}
    </Search>
  );
}
