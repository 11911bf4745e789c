import { t } from "../state/words";
import { Button } from "./Button";

/** Why an answer has not come, on a button that asks again. It shows nothing while there is no trouble. */
export function Retry({ trouble, onRetry }: { trouble: string | undefined; onRetry: () => void }) {
  return trouble ? <Button class="alarming" label={t("action.retry")} detail={trouble} onClick={onRetry} /> : null;
}
