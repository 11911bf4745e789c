import { useState } from "preact/hooks";
import type { MessageId } from "../../../generated/catalogues";
import type { StandingRow, Text } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { Choice } from "../../controls/Form";
import { Page } from "../../controls/Page";
import { Retry } from "../../controls/Retry";
import { Total } from "../../controls/Total";
import { useAnswer } from "../../controls/useAnswer";
import { study } from "../../core/core";
import type { Standings } from "../../platform/network/messages";
import { session, welcome } from "../../state/connection";
import { endPlayer } from "../../state/players";
import { confirm, flash, type Screen, screen } from "../../state/screens";
import { report } from "../../state/trouble";
import { say, t } from "../../state/words";
import { Curves } from "./Curve";

function Standing({ row }: { row: StandingRow }) {
  const figures: [MessageId, Text][] = [
    ["standings.matches_won", row.matches],
    ["standings.rounds_won", row.rounds],
    ["standings.rack_left", row.rackLeft],
    ["standings.best_turn", row.bestTurn],
    ["standings.head_to_head", row.headToHead],
  ];
  return (
    <section class="card stack">
      <div class="row">
        <h2 class={row.own ? "label accent" : "label"}>{say(row.name)}</h2>
        <Curves curves={[{ colour: "var(--fresh)", points: row.curve }]} />
        <Total value={row.rating} unit={t("standings.rating")} />
      </div>
      <dl class="figures">
        {figures.map(
          ([id, figure]) =>
            say(figure) && (
              <div key={id}>
                <dt>{t(id)}</dt>
                <dd>{say(figure)}</dd>
              </div>
            ),
        )}
      </dl>
    </section>
  );
}

async function removeName(): Promise<void> {
  await session.ask({ case: "removeName", value: {} });
  endPlayer();
  flash(t("standings.removed"));
}

export function StandingsScreen({ back }: { back: Screen }) {
  const {
    value: all,
    trouble,
    askAgain,
  } = useAnswer(
    async () => ((await session.ask({ case: "askStandings", value: {} })).value as Standings).rows,
    [welcome.value],
  );
  const [chosen, setChosen] = useState<boolean>();
  const assisted = chosen ?? (all !== undefined && all.length > 0 && all.every((row) => row.assisted));
  const rows = all && study.standings(all, assisted);
  return (
    <Page title={t("standings.title")} onBack={() => (screen.value = back)}>
      <Choice
        label={t("standings.matches")}
        choices={[t("standings.among_people"), t("standings.assisted")]}
        chosen={Number(assisted)}
        onChoose={(index) => setChosen(index === 1)}
      />
      <Retry trouble={trouble} onRetry={askAgain} />
      {rows?.length === 0 && <p class="quiet centred">{t("standings.empty")}</p>}
      <div class="cards">
        {rows?.map((row) => (
          <Standing key={row.rank} row={row} />
        ))}
      </div>
      <small class="quiet">{t("standings.note")}</small>
      <Button
        label={t("standings.remove_name")}
        onClick={() =>
          confirm(t("standings.remove_warning_web"), t("standings.remove_confirm"), () => removeName().catch(report))
        }
      />
    </Page>
  );
}
