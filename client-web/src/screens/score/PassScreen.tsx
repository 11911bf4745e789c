import { Button } from "../../controls/Button";
import { Form } from "../../controls/Form";
import { Page } from "../../controls/Page";
import { showHome } from "../../state/connection";
import { makeOwnTable } from "../../state/rooms";
import { t } from "../../state/words";
import { useCompany } from "./Company";

/** Several people, on this one device. */
export function PassScreen() {
  const { fields, submit } = useCompany(makeOwnTable);
  return (
    <Page title={t("pass.title")} onBack={showHome}>
      <Form onSubmit={submit}>
        <p class="quiet">{t("pass.how")}</p>
        {fields}
        <Button primary submits label={t("home.continue")} />
      </Form>
    </Page>
  );
}
