import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Field, Form } from "../../controls/Form";
import { Page } from "../../controls/Page";
import { setAddress } from "../../platform/back";
import { clubTokenIn, roomCodeIn, showClubInvite } from "../../state/arrival";
import { session, showHome } from "../../state/connection";
import { screen } from "../../state/screens";
import { t } from "../../state/words";

export function JoinScreen() {
  const [typed, setTyped] = useState("");
  async function look() {
    if (clubTokenIn(typed)) return showClubInvite(clubTokenIn(typed));
    const code = roomCodeIn(typed);
    await session.peek({ case: "room", value: code.slice(0, 40) });
    setAddress(`/r/${code}`);
    screen.value = { name: "invite", code };
  }
  return (
    <Page title={t("home.join")} onBack={showHome}>
      <Form onSubmit={look}>
        <p class="quiet">{t("join.invite_hint")}</p>
        <Field label={t("join.invite")} value={typed} onInput={setTyped} required exact />
        <Button primary submits label={t("home.continue")} />
      </Form>
    </Page>
  );
}
