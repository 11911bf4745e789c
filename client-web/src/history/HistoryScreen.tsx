import { showHome } from "../app/connection";
import { screen } from "../app/screens";
import { t } from "../app/words";
import { Button } from "../controls/Button";
import { Page } from "../controls/Page";
import { MatchList } from "./MatchList";
import { ownMatches } from "./pages";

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
      <MatchList makePages={ownMatches} />
    </Page>
  );
}
