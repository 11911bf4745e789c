import { Button } from "../../controls/Button";
import { showHome } from "../../state/connection";
import { t } from "../../state/words";

/** Why an invite cannot be opened, and the ways on from there. */
export function InviteTrouble({ trouble, onRetry }: { trouble: string; onRetry: () => void }) {
  return (
    <>
      <p class="card alarming" role="alert">
        {trouble}
      </p>
      <Button primary label={t("action.retry")} onClick={onRetry} />
      <Button label={t("menu.to_home")} onClick={showHome} />
    </>
  );
}
