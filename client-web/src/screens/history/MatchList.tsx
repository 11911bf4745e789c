import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MatchSearch } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { Choice, Field } from "../../controls/Form";
import { Retry } from "../../controls/Retry";
import { useAnswer } from "../../controls/useAnswer";
import { Waiting } from "../../controls/Waiting";
import { study } from "../../core/core";
import type { MatchSummary } from "../../platform/network/messages";
import { monthOf } from "../../platform/today";
import type { MatchPages } from "../../state/history";
import { type Screen, screen } from "../../state/screens";
import { locale, say, t } from "../../state/words";
import { CsvSetting } from "../settings/ChoiceSetting";
import { mayExport, saveSheets } from "./files";

const rowsInPage = 25;

interface Listing {
  pages: MatchPages;
  search?: MatchSearch | undefined;
  wanted: number;
  revision: unknown;
}

/** To come back from a match is to find the list as it was left. */
const left = new WeakMap<Screen, Listing>();
const scrolled = new WeakMap<Screen, number>();

/** It gives the ref for any element inside what scrolls. */
function useKeptScroll(shown: Screen) {
  const inside = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const scroller = inside.current?.closest(".scrolls");
    if (!scroller) return;
    const keep = () => scrolled.set(shown, scroller.scrollTop);
    scroller.scrollTop = scrolled.get(shown) ?? 0;
    scroller.addEventListener("scroll", keep);
    return () => scroller.removeEventListener("scroll", keep);
  }, [shown]);
  return inside;
}

/** Past matches, with a search by player, rules and month. They are fetched again when `revision` changes. */
export function MatchList({ makePages, revision }: { makePages: () => MatchPages; revision: unknown }) {
  const [back] = useState(screen.peek());
  const [first] = useState<Listing>(() => left.get(back) ?? { pages: makePages(), wanted: rowsInPage, revision });
  const { pages } = first;
  const [search, setSearch] = useState(first.search);
  const [wanted, setWanted] = useState(first.wanted);
  left.set(back, { pages, search, wanted, revision });
  const fetchedAt = useRef(first.revision);
  const cards = useKeptScroll(back);
  const { trouble, askAgain } = useAnswer(async () => {
    if (fetchedAt.current !== revision) await pages.refresh();
    fetchedAt.current = revision;
    if (search) await pages.fetchAll();
    else if (pages.fetched.peek().length < wanted) await pages.fetchMore();
  }, [search !== undefined, wanted, revision]);
  const fits = (match: MatchSummary) => !search || study.finds(search, match);
  const listed = pages.matches.value.filter(fits);

  function searching() {
    if (!search)
      return <Button label={t("search.title")} onClick={() => setSearch({ player: "", rules: 0, month: undefined })} />;
    const { player, rules, month } = search;
    const months = () => pages.matches.value.map((match) => monthOf(Number(match.endedAt || match.startedAt)));
    const step = (older: boolean) => () => setSearch({ ...search, month: study.stepMonth(months(), month, older) });
    return (
      <div class="card stack">
        <Field
          type="search"
          label={t("search.player")}
          value={player}
          onInput={(typed) => setSearch({ ...search, player: typed })}
          longest={24}
        />
        <Choice
          label={t("search.rules")}
          choices={study.rulesChoices().map(say)}
          chosen={rules}
          onChoose={(chosen) => setSearch({ ...search, rules: chosen })}
        />
        <div class="stepper">
          <Button icon="back" iconOnly label={t("search.earlier_month")} onClick={step(true)} />
          <output>
            {month === undefined
              ? t("search.any_date")
              : new Date(0, month - 12 * 1900).toLocaleString(locale(), { month: "long", year: "numeric" })}
          </output>
          <Button icon="next" iconOnly label={t("search.later_month")} onClick={step(false)} />
        </div>
      </div>
    );
  }

  async function saveAll() {
    await pages.fetchAll();
    await saveSheets(pages.matches.value.filter((match) => mayExport(match) && fits(match)));
  }

  return (
    <>
      {pages.matches.value.length > 0 && searching()}
      <div class="cards" ref={cards}>
        {listed.slice(0, wanted).map((match, at) => {
          const own = !match.watched;
          const { outcome, detail } = study.matchRow(match, own);
          return (
            <Button
              key={`${match.id} ${at}`}
              label={say(outcome)}
              detail={say(detail)}
              onClick={() => (screen.value = { name: "match", match, own, back })}
            />
          );
        })}
      </div>
      <Retry trouble={trouble} onRetry={askAgain} />
      {listed.length === 0 &&
        !trouble &&
        (pages.complete.value ? (
          <p class="quiet centred">{t(search ? "history.no_match" : "history.empty")}</p>
        ) : (
          <Waiting />
        ))}
      {listed.length > 0 && (
        <div class="buttons">
          {(listed.length > wanted || !pages.complete.value) && (
            <Button label={t("history.more")} onClick={() => setWanted(wanted + rowsInPage)} />
          )}
          {listed.some(mayExport) && <Button label={t("history.save_all")} onClick={saveAll} />}
        </div>
      )}
      {listed.some(mayExport) && <CsvSetting />}
    </>
  );
}
