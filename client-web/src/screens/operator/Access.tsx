// Who may make rooms, and who may run the server.

import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Panel } from "../../controls/Panel";
import { Retry } from "../../controls/Retry";
import { useAnswer } from "../../controls/useAnswer";
import { t } from "../../state/words";
import { asking, listOf, operate } from "./orders";
import { deviceWords } from "./People";
import { SecretLink } from "./SecretLink";

function OldClubs({ names, onChanged }: { names: string[]; onChanged: () => void }) {
  const close = asking(
    t("op.close_old_warning", { clubs: listOf(names) }),
    t("op.close_old"),
    { case: "closeOldClubs", value: true },
    onChanged,
  );
  return (
    <section class="card tight alarming">
      <p>{t("op.old_clubs", { clubs: listOf(names) })}</p>
      <div class="buttons">
        <Button
          label={t("op.keep_old")}
          onClick={() => operate({ case: "closeOldClubs", value: false }).then(onChanged)}
        />
        <Button label={t("op.close_old")} onClick={close} />
      </div>
    </section>
  );
}

export function Password() {
  const { value, trouble, askAgain } = useAnswer(() => operate({ case: "status", value: true }));
  if (!value?.status) return <Retry trouble={trouble} onRetry={askAgain} />;
  const { password, passwordFixed, oldClubs } = value.status;
  const change = asking(
    t("op.change_password_warning"),
    t("op.change_password"),
    { case: "newPassword", value: true },
    askAgain,
  );
  return (
    <>
      {oldClubs.length > 0 && <OldClubs names={oldClubs} onChanged={askAgain} />}
      <p>{t(password ? "op.password_text" : "op.no_password")}</p>
      {password && <SecretLink purpose="password" secret={password} />}
      {passwordFixed ? (
        <p class="quiet">{t("error.password_fixed")}</p>
      ) : (
        <Button label={t("op.change_password")} onClick={change} />
      )}
    </>
  );
}

export function Operators() {
  const [code, setCode] = useState("");
  const { value, trouble, askAgain } = useAnswer(() => operate({ case: "listOperators", value: true }), [code]);
  const add = async () => setCode((await operate({ case: "addOperator", value: true })).code);
  return (
    <>
      <p>{t("op.operators_text")}</p>
      <Retry trouble={trouble} onRetry={askAgain} />
      {value?.people.flatMap(({ name, devices }) =>
        devices.map((device) => (
          <section key={String(device.id)} class="card row wraps" aria-label={name}>
            <p class="label">
              <b>{name}</b>
              <small>{deviceWords(device)}</small>
            </p>
            <Button
              label={t("op.remove")}
              onClick={asking(
                t(device.own ? "op.remove_own_warning" : "op.remove_warning", { name }),
                t("op.remove"),
                { case: "removeOperator", value: device.id },
                askAgain,
              )}
            />
          </section>
        )),
      )}
      <Button label={t("op.add_operator")} onClick={add} />
      {code && (
        <Panel title={t("op.add_operator")} onClose={() => setCode("")}>
          <p>{t("op.add_operator_how")}</p>
          <SecretLink purpose="operator" secret={code} />
        </Panel>
      )}
    </>
  );
}
