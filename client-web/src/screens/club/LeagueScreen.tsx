import { useState } from "preact/hooks";
import type { Figure, LeagueRow } from "../../../generated/core";
import { Avatar } from "../../controls/Avatar";
import { Button } from "../../controls/Button";
import { Drawing } from "../../controls/Drawing";
import { Choice } from "../../controls/Form";
import { Page } from "../../controls/Page";
import { Retry } from "../../controls/Retry";
import { Total } from "../../controls/Total";
import { useAnswer } from "../../controls/useAnswer";
import { core } from "../../core/core";
import type { ClubPage, League } from "../../platform/network/messages";
import { tellClub } from "../../state/clubs";
import { say, t } from "../../state/words";

function Figures({ title, figures }: { title?: string; figures: Figure[] }) {
  if (figures.length === 0) return null;
  return (
    <>
      {title && <h3>{title}</h3>}
      <dl class="figures">
        {figures.map(({ label, value }, at) => (
          <div key={at}>
            <dt>{say(label)}</dt>
            <dd>{say(value)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Standing({ row }: { row: LeagueRow }) {
  return (
    <details class="card">
      <summary class="row">
        <Avatar {...row.face} />
        <span class="label">
          <b class={row.own ? "accent" : ""}>
            {row.rank}. <bdi>{say(row.face.name)}</bdi>
          </b>
          <span class="record">{say(row.summary)}</span>
        </span>
        <Total value={say(row.score)} unit={t("league.score")} />
        <Drawing name="next" />
      </summary>
      <div class="stack">
        <Figures figures={row.figures} />
        <Figures title={t("league.duels")} figures={row.duels} />
      </div>
    </details>
  );
}

export function LeagueScreen({ page, first, onBack }: { page: ClubPage; first: number; onBack: () => void }) {
  const [period, setPeriod] = useState(first);
  const { value, trouble, askAgain } = useAnswer(
    async () => (await tellClub({ case: "league", value: period })) as League,
    [period, page.revision],
  );
  const league = value && core.league(value, page);
  return (
    <Page title={t("league.title")} onBack={onBack}>
      <Retry trouble={trouble} onRetry={askAgain} />
      {league && (
        <>
          <Choice
            label={t("league.title")}
            choices={league.spans.map(say)}
            chosen={league.span}
            onChoose={(span) => setPeriod(league.spanPeriods[span] ?? 0)}
          />
          <div class="stepper">
            <Button
              icon="back"
              iconOnly
              label={t("action.previous")}
              disabled={!league.earlier}
              onClick={() => setPeriod(league.earlier)}
            />
            <output>
              <h2>{say(league.title)}</h2>
            </output>
            <Button
              icon="next"
              iconOnly
              label={t("action.next")}
              disabled={!league.later}
              onClick={() => setPeriod(league.later)}
            />
          </div>
          <p class="quiet centred">{t(league.rows.length === 0 ? "league.empty" : "league.order")}</p>
          {league.rows.map((row) => (
            <Standing key={row.member} row={row} />
          ))}
          <section class="card stack">
            <Figures title={t("league.records")} figures={league.records} />
          </section>
          <section class="card stack">
            <Figures title={t("league.champions")} figures={league.champions} />
          </section>
          <small class="quiet">{say(league.method)}</small>
        </>
      )}
    </Page>
  );
}
