import { Button } from "../../controls/Button";
import { Field } from "../../controls/Form";
import { Qr } from "../../controls/Qr";
import { hasShareSheet, linkTo, share } from "../../state/sharing";
import { t } from "../../state/words";

interface Props {
  purpose: "transfer" | "operator" | "password";
  secret: string;
}

export function SecretLink({ purpose, secret }: Props) {
  const link = linkTo(`/#${purpose}=${encodeURIComponent(secret)}`);
  return (
    <>
      <Qr text={link} label={t("share.qr")} />
      <Field label={t("op.link")} value={link} exact />
      <Button primary label={t(hasShareSheet ? "op.send_link" : "action.copy")} onClick={() => share(link)} />
    </>
  );
}
