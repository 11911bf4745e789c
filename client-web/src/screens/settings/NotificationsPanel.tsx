import { useState } from "preact/hooks";
import { DeviceKind } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { Field, Toggle } from "../../controls/Form";
import { Panel, type PanelProps } from "../../controls/Panel";
import { core } from "../../core/core";
import { deviceKind } from "../../platform/device-kind";
import { changeSetting } from "../../platform/storage";
import { session } from "../../state/connection";
import { renew, turnOff } from "../../state/notifications";
import { flash } from "../../state/screens";
import { copy } from "../../state/sharing";
import { report } from "../../state/trouble";
import { say, t } from "../../state/words";
import { isNotified, notifyMe, obstacle } from "./NotifyMe";

/** It opens the same place, as the same player. */
function LinkToRealBrowser() {
  const [link, setLink] = useState("");
  async function ask() {
    const code = (await session.ask({ case: "askTransferCode", value: {} })).value;
    setLink(`${location.origin}${location.pathname.startsWith("/r/") ? location.pathname : "/"}#transfer=${code}`);
  }
  if (!link) return <Button primary label={t("transfer.get_link")} onClick={ask} />;
  return (
    <>
      <Field label={t("transfer.link")} value={link} exact />
      <Button primary label={t("action.copy")} onClick={() => copy(link)} />
    </>
  );
}

function WhyNot() {
  const kind = deviceKind();
  if (obstacle() === "server") return <p>{t("error.no_push")}</p>;
  if (!isSecureContext) return <p>{t("notify.plain")}</p>;
  if (obstacle() === "denied") return <p>{t("notify.denied")}</p>;
  if (kind === DeviceKind.embedded)
    return (
      <>
        <p>{t("notify.embedded")}</p>
        <LinkToRealBrowser />
      </>
    );
  const needsIcon =
    [DeviceKind.iphone, DeviceKind.ipad].includes(kind) && !matchMedia("(display-mode: standalone)").matches;
  return <p class="lines">{t(needsIcon ? "notify.iphone" : "notify.unsupported")}</p>;
}

function Kinds() {
  const choose = (key: string) => (on: boolean) => {
    changeSetting(key, String(on));
    renew().catch(report);
  };
  const test = () => session.ask({ case: "testNotice", value: {} }).then(() => flash(t("notify.test_sent")));
  return (
    <>
      <Button primary label={t("notify.test")} onClick={test} />
      {core.noticeSwitches().map(({ key, title, on }) => (
        <Toggle key={key} label={say(title)} on={on} onSwitch={choose(key)} />
      ))}
      <p class="quiet">{t("notify.night")}</p>
      <Button label={t("notify.turn_off")} onClick={turnOff} />
    </>
  );
}

export function NotificationsPanel({ onClose }: PanelProps) {
  const [, redraw] = useState(0);
  const offer = obstacle() ? (
    <WhyNot />
  ) : (
    <Button primary icon="bell" label={t("notify.me")} onClick={() => notifyMe().finally(() => redraw(Date.now()))} />
  );
  return (
    <Panel title={t("notify.title")} onClose={onClose}>
      {isNotified() ? <Kinds /> : offer}
    </Panel>
  );
}
