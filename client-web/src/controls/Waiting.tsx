import { t } from "../state/words";

/** It fades in only after a moment, since most waits are shorter. */
export function Waiting() {
  return (
    <p class="waiting" role="status">
      {t("phrase.one_moment")}
    </p>
  );
}
