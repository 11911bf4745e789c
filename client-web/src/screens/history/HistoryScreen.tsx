import { computed } from "@preact/signals";
import { Button } from "../../controls/Button";
import { Page } from "../../controls/Page";
import { standalone } from "../../platform/site";
import { showHome, welcome } from "../../state/connection";
import { ownMatches } from "../../state/history";
import { ownRevision } from "../../state/own-matches";
import { screen } from "../../state/screens";
import { t } from "../../state/words";
import { MatchList } from "./MatchList";
import { OpenRecord } from "./Records";

const changes = computed(() => [welcome.value, ownRevision.value]);

export function HistoryScreen() {
  const revision = changes.value;
  return (
    <Page
      title={t("history.title")}
      onBack={showHome}
      tools={
        !standalone && (
          <Button
            label={t("standings.title")}
            onClick={() => (screen.value = { name: "standings", back: screen.value })}
          />
        )
      }
    >
      <MatchList makePages={ownMatches} revision={revision} />
      <OpenRecord />
    </Page>
  );
}
