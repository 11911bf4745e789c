import { Button } from "../../controls/Button";
import { Page } from "../../controls/Page";
import { showHome, welcome } from "../../state/connection";
import { ownMatches } from "../../state/history";
import { screen } from "../../state/screens";
import { t } from "../../state/words";
import { MatchList } from "./MatchList";

export function HistoryScreen() {
  return (
    <Page
      title={t("history.title")}
      onBack={showHome}
      tools={
        <Button
          label={t("standings.title")}
          onClick={() => (screen.value = { name: "standings", back: screen.value })}
        />
      }
    >
      <MatchList makePages={ownMatches} revision={welcome.value} />
    </Page>
  );
}
