import { useEffect, useMemo, useState } from "preact/hooks";
import { type ClubStatus, Way } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { lazy } from "../../controls/lazy";
import { Page } from "../../controls/Page";
import { Retry } from "../../controls/Retry";
import { useAnswer } from "../../controls/useAnswer";
import { Waiting } from "../../controls/Waiting";
import { act, core } from "../../core/core";
import type { ClubPage, HistoryPage } from "../../platform/network/messages";
import { isOutage, isRefusal } from "../../platform/network/refusal";
import { today, useToday } from "../../platform/today";
import { clubPage, currentClub, loseClub, tellClub } from "../../state/clubs";
import { showHome, unreachable, welcome } from "../../state/connection";
import { MatchPages } from "../../state/history";
import { withStudy } from "../../state/loading";
import { makeRoom } from "../../state/rooms";
import { screen } from "../../state/screens";
import { say, t } from "../../state/words";
import { NotifyMe } from "../settings/NotifyMe";
import { InvitePanel, Leaders, PuzzleCard } from "./Cards";
import { LeagueScreen } from "./LeagueScreen";
import { MembersPanel, Requests } from "./Members";
import { NextGameCard } from "./NextGame";
import { PartnersPanel } from "./Partners";
import { leaveClub, SettingsPanel } from "./Settings";
import { MainTable, OtherTables, WayIn } from "./Tables";

const MatchList = lazy(
  () => withStudy(import("../history/MatchList")),
  (loaded) => loaded.MatchList,
);

const showPart = (part?: "history" | "league") => () => {
  screen.value = { name: "club", part };
};

function clubMatches(): MatchPages {
  return new MatchPages(async (from) => (await tellClub({ case: "history", value: { from } })) as HistoryPage);
}

function ClubHistory({ club, page }: { club: ClubStatus; page: ClubPage }) {
  return (
    <Page title={t("club.history_title", { name: club.name })} onBack={showPart()}>
      <MatchList makePages={clubMatches} revision={page.revision} />
    </Page>
  );
}

function Overview({ club, page }: { club: ClubStatus; page: ClubPage }) {
  const [open, setOpen] = useState<"members" | "settings" | "partners" | "invite">();
  const close = () => setOpen(undefined);
  const alone = club.members.length === 1;
  const invite = (primary: boolean) => (
    <Button primary={primary} label={t("club.invite")} onClick={() => setOpen("invite")} />
  );
  const newTable = (primary: boolean) => (
    <Button primary={primary} label={t("club.new_table")} onClick={() => makeRoom(club.id)} />
  );
  const hasTable = club.mainTable.way !== Way.none;
  return (
    <>
      <Page
        wide
        title={club.name}
        onBack={showHome}
        tools={<Button icon="menu" iconOnly label={t("club.settings")} onClick={() => setOpen("settings")} />}
        footer={
          <>
            {hasTable ? <WayIn primary table={club.mainTable} /> : alone ? invite(true) : newTable(true)}
            <div class="buttons links">
              <Button label={t("history.title")} onClick={showPart("history")} />
              <Button label={t("league.title")} onClick={showPart("league")} />
              <Button label={t("club.members")} onClick={() => setOpen("members")} />
            </div>
          </>
        }
      >
        <MainTable club={club} />
        <div class="stack">
          {unreachable.value && (
            <p class="card alarming" role="alert">
              {t("club.offline")}
            </p>
          )}
          <Requests club={club} />
          <OtherTables club={club} />
          <div class="buttons links">
            {core.isNewcomer() && (
              <Button
                label={t("home.learn")}
                onClick={() => (screen.value = { name: "tutorial", back: { name: "club" } })}
              />
            )}
            {(hasTable || !alone) && invite(false)}
            {(hasTable || alone) && newTable(false)}
            {!alone && <Button label={t("club.start_days")} onClick={() => setOpen("partners")} />}
          </div>
          {say(club.letIn) && <small class="quiet lines">{say(club.letIn)}</small>}
          <NextGameCard club={club} page={page} />
          <PuzzleCard news={say(club.puzzleNews)} />
          <Leaders club={club} />
          {!alone && <NotifyMe />}
        </div>
      </Page>
      {open === "invite" && <InvitePanel club={club} onClose={close} />}
      {open === "partners" && <PartnersPanel club={club} onClose={close} />}
      {open === "members" && <MembersPanel club={club} onClose={close} />}
      {open === "settings" && <SettingsPanel club={club} onClose={close} />}
    </>
  );
}

/** Each new connection must ask to follow the page again. So does a new day, which may begin a month of the league. */
async function follow(): Promise<void> {
  const id = currentClub();
  act(() => core.reportPuzzle(today()));
  try {
    await tellClub({ case: "follow", value: true });
  } catch (failure) {
    if (isRefusal(failure, "no_such_club")) loseClub(id, true);
    // In an outage, a page that is on show stays, and says so.
    else if (!isRefusal(failure, "cancelled") && !(isOutage(failure) && clubPage.peek())) throw failure;
  }
}

export function ClubScreen({ part }: { part?: "history" | "league" }) {
  const day = useToday();
  const { trouble, askAgain } = useAnswer(follow, [welcome.value, day]);
  const page = clubPage.value;
  const club = useMemo(() => page && core.club(page, day), [page, day]);
  useEffect(() => void (page && act(() => core.showClubRules(page))), [page]);
  if (page && club?.admitted && !trouble) {
    if (part === "history") return <ClubHistory club={club} page={page} />;
    return part === "league" ? (
      <LeagueScreen page={page} first={club.period} onBack={showPart()} />
    ) : (
      <Overview club={club} page={page} />
    );
  }
  return (
    <Page key="waiting" title={club?.name ?? "Rummi"} onBack={showHome}>
      <Retry trouble={trouble} onRetry={askAgain} />
      {!trouble && !club && <Waiting />}
      {!trouble && club && (
        <>
          <p class="card" role="status">
            {t("club.waiting")}
          </p>
          <Button label={t("club.withdraw")} onClick={leaveClub} />
        </>
      )}
    </Page>
  );
}
