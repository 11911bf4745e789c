import { useState } from "preact/hooks";
import { Purpose } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { Field, Form } from "../../controls/Form";
import { Panel, type PanelProps } from "../../controls/Panel";
import { Qr } from "../../controls/Qr";
import { Retry } from "../../controls/Retry";
import { useAnswer } from "../../controls/useAnswer";
import { core } from "../../core/core";
import type { DeviceList, Order } from "../../platform/network/messages";
import { secretIn } from "../../state/arrival";
import { session } from "../../state/connection";
import { player } from "../../state/players";
import { confirm, flash } from "../../state/screens";
import { copy, linkTo } from "../../state/sharing";
import { offerTransfer } from "../../state/transfer";
import { report } from "../../state/trouble";
import { say, t } from "../../state/words";

function OwnLink() {
  const [code, setCode] = useState("");
  const link = linkTo(`/#transfer=${code}`);
  const ask = async () => setCode(String((await session.ask({ case: "askTransferCode", value: {} })).value));
  if (!code) return <Button primary label={t("transfer.get_link")} onClick={ask} />;
  return (
    <>
      <Qr text={link} label={t("share.qr")} />
      <p class="code">{code.replace(/(.{4})(?=.)/g, "$1 ")}</p>
      <p>{t("transfer.link_text", { name: player.value?.name ?? "" })}</p>
      <Field label={t("transfer.link")} value={link} exact />
      <Button label={t("action.copy")} onClick={() => copy(link)} />
    </>
  );
}

function Devices() {
  const { value, trouble, askAgain } = useAnswer(
    async () => (await session.ask({ case: "listDevices", value: {} })).value as DeviceList,
  );
  const signOut = (order: Order, done: string) => () =>
    session
      .ask(order)
      .then(() => flash(done), report)
      .finally(askAgain);
  const signOutOthers = signOut({ case: "signOutOthers", value: {} }, t("transfer.signed_out"));
  return (
    <>
      <h3>{t("device.title")}</h3>
      <Retry trouble={trouble} onRetry={askAgain} />
      {value &&
        core.deviceRows(value).map(({ device, kind, detail, warning }) => (
          <div key={device} class="card row wraps">
            <p class="label">
              <b>{say(kind)}</b>
              <small>{say(detail)}</small>
            </p>
            {say(warning) && (
              <Button
                label={t("device.sign_out")}
                onClick={() =>
                  confirm(
                    say(warning),
                    t("device.sign_out"),
                    signOut({ case: "signOut", value: { device: BigInt(device) } }, t("device.signed_out")),
                  )
                }
              />
            )}
          </div>
        ))}
      <Button
        label={t("transfer.sign_out")}
        onClick={() => confirm(t("transfer.sign_out_warning"), t("transfer.sign_out"), signOutOthers)}
      />
    </>
  );
}

export function DevicesPanel({ onClose }: PanelProps) {
  const [typed, setTyped] = useState("");
  return (
    <Panel title={t("transfer.title")} onClose={onClose}>
      <p class="quiet">{t("transfer.text")}</p>
      <OwnLink />
      <Form class="inline" onSubmit={() => offerTransfer(secretIn(typed, Purpose.transfer).slice(0, 60)).then(onClose)}>
        <Field label={t("transfer.code")} value={typed} onInput={setTyped} required exact />
        <Button submits label={t("transfer.use_code")} />
      </Form>
      <Devices />
    </Panel>
  );
}
