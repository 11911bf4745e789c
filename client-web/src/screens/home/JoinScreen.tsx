import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Field, Form } from "../../controls/Form";
import { Page } from "../../controls/Page";
import { standalone } from "../../platform/site";
import { followPasted } from "../../state/arrival";
import { showHome } from "../../state/connection";
import { t } from "../../state/words";

export function JoinScreen() {
  const [typed, setTyped] = useState("");
  return (
    <Page title={t(standalone ? "friends.title" : "home.join")} onBack={showHome}>
      <Form onSubmit={() => followPasted(typed)}>
        <p class="quiet lines">{t(standalone ? "friends.how" : "join.invite_hint")}</p>
        <Field label={t("join.invite")} value={typed} onInput={setTyped} required exact />
        <Button primary submits label={t("home.continue")} />
      </Form>
    </Page>
  );
}
