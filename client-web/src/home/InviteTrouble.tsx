import { showHome } from "../app/connection";
import { t } from "../app/words";
import { Button } from "../controls/Button";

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
