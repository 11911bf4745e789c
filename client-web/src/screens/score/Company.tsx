import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Field } from "../../controls/Form";
import { visibleText } from "../../platform/libraries";
import { changeSetting, ownKey, storage } from "../../platform/storage";
import { player } from "../../state/players";
import { flash } from "../../state/screens";
import { t } from "../../state/words";

const fewest = 2;
const most = 6;

/** The names of those round the table, which begin as last time's. `begin` gets them once they will do. */
export function useCompany(begin: (names: string[]) => unknown) {
  const [typed, setTyped] = useState(
    () => storage.getJson<string[]>(ownKey("company")) ?? [player.value?.name ?? "", ""],
  );
  function submit() {
    const names = typed.map((name) => visibleText(name).trim());
    const different = new Set(names.filter(Boolean).map((name) => name.toLocaleLowerCase()));
    if (different.size < names.length) return flash(t("company.names_must_differ"), true);
    changeSetting("company", JSON.stringify(names));
    return begin(names);
  }
  const fields = (
    <section class="card stack">
      {typed.map((name, seat) => (
        <div key={seat} class="inline">
          <Field
            label={t("company.player", { number: seat + 1 })}
            value={name}
            onInput={(next) => setTyped(typed.map((each, at) => (at === seat ? next : each)))}
            longest={24}
            required
          />
          {typed.length > fewest && (
            <Button
              icon="minus"
              iconOnly
              label={t("company.remove", { number: seat + 1 })}
              onClick={() => setTyped(typed.filter((_, at) => at !== seat))}
            />
          )}
        </div>
      ))}
      {typed.length < most && <Button icon="plus" label={t("company.add")} onClick={() => setTyped([...typed, ""])} />}
    </section>
  );
  return { fields, submit };
}
