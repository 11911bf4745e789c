import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Toggle } from "../../controls/Form";
import { Panel, type PanelProps } from "../../controls/Panel";
import { core } from "../../core/core";
import type { FoundPerson, KnownDevice } from "../../platform/network/messages";
import { say, t } from "../../state/words";
import { asking, listOf, operate } from "./orders";
import { Search } from "./Search";
import { SecretLink } from "./SecretLink";

export function deviceWords(device: KnownDevice): string {
  const rows = core.deviceRows({ $typeName: "rummi.v1.DeviceList", devices: [{ ...device, connected: device.own }] });
  return rows.flatMap(({ kind, detail }) => [say(kind), say(detail)]).join(" · ");
}

/** What tells one namesake from another. */
function factsOf({ player, clubs, matches, devices, banned }: FoundPerson): string {
  return [
    banned && t("op.banned"),
    clubs.length > 0 ? listOf(clubs) : t("op.no_club"),
    t("op.person_facts", { count: matches, number: String(player) }),
    ...devices.slice(0, 4).map(deviceWords),
  ]
    .filter(Boolean)
    .join("\n");
}

function Recovery({ person, onClose }: PanelProps & { person: FoundPerson }) {
  const { name, player } = person;
  const [replaces, setReplaces] = useState(false);
  const [code, setCode] = useState("");
  const ask = async () => setCode((await operate({ case: "recover", value: { player, replaces } })).code);
  return (
    <Panel title={t("op.recover_title", { name })} onClose={onClose}>
      {code ? (
        <>
          <p>{t("op.recover_how", { name })}</p>
          <SecretLink purpose="transfer" secret={code} />
        </>
      ) : (
        <>
          <p class="quiet lines">{factsOf(person)}</p>
          <p>{t(replaces ? "op.recover_replaces" : "op.recover_tells", { name })}</p>
          <Toggle label={t("op.sign_out_others")} on={replaces} onSwitch={setReplaces} />
          <Button primary label={t("op.make_link")} onClick={ask} />
        </>
      )}
    </Panel>
  );
}

function Person({ person, onChanged }: { person: FoundPerson; onChanged: () => void }) {
  const [recovering, setRecovering] = useState(false);
  const { name, player, banned, own } = person;
  const ban = asking(t("op.ban_warning", { name }), t("op.ban"), { case: "ban", value: player }, onChanged);
  return (
    <section class="card tight" aria-label={name}>
      <p class="label">
        <b>{name}</b>
        <small>{factsOf(person)}</small>
      </p>
      <div class="buttons">
        {!banned && <Button label={t("op.recover")} onClick={() => setRecovering(true)} />}
        {!banned && !own && <Button label={t("op.ban")} onClick={ban} />}
        {banned && (
          <Button label={t("op.unban")} onClick={() => operate({ case: "unban", value: player }).then(onChanged)} />
        )}
      </div>
      {recovering && <Recovery person={person} onClose={() => setRecovering(false)} />}
    </section>
  );
}

export function People() {
  return (
    <Search order="findPeople">
      {({ people }, askAgain) =>
        people.map((person) => <Person key={String(person.player)} person={person} onChanged={askAgain} />)
      }
    </Search>
  );
}
