import { Pause, type SeatRow } from "../../../generated/core";
import { Avatar } from "../../controls/Avatar";
import { Button } from "../../controls/Button";
import { Drawing } from "../../controls/Drawing";
import { Gathering } from "../../controls/Gathering";
import { Page } from "../../controls/Page";
import { act, core } from "../../core/core";
import { openPanel } from "../../state/room-panels";
import { room, rules } from "../../state/room-views";
import { leaveForGood, stepOut } from "../../state/rooms";
import { confirm, panel } from "../../state/screens";
import { report } from "../../state/trouble";
import { say, t } from "../../state/words";
import { NotifyMe } from "../settings/NotifyMe";
import { Banner } from "./Banner";
import { ChatButton } from "./Chat";
import { HostSwitches } from "./HostSwitches";
import { RulesCard } from "./Rules";

const mostSeats = 6;

function Seat({ seat }: { seat: SeatRow }) {
  return (
    <button
      type="button"
      class={`chair${seat.own ? " own" : ""}${seat.away ? " away" : ""}`}
      onClick={openPanel(seat.seat)}
    >
      <Avatar {...seat} />
      <span>
        <b>{say(seat.name)}</b> <small>{say(seat.status)}</small>
      </span>
    </button>
  );
}

function EmptyChair() {
  return (
    <button type="button" class="chair empty" onClick={() => act(() => core.addComputer())}>
      <span class="avatar">
        <Drawing name="plus" />
      </span>
      <small>{t("lobby.add_computer")}</small>
    </button>
  );
}

function Company() {
  const { seats, solo, hosting, spectatorNames, invitations } = room.value;
  const chairs = seats.map((seat) => <Seat key={seat.seat} seat={seat} />);
  if (hosting && seats.length < mostSeats) chairs.push(<EmptyChair key="empty" />);
  return (
    <Gathering label={t("lobby.players")} chairs={chairs}>
      <p>{say(rules.value.summary)}</p>
      {!solo && (
        <Button primary={seats.length < 2} icon="people" label={t("club.invite")} onClick={openPanel("invite")} />
      )}
      {say(invitations) && <p>{say(invitations)}</p>}
      {say(spectatorNames) && <small>{say(spectatorNames)}</small>}
    </Gathering>
  );
}

export function Lobby() {
  const { seats, solo, passedRound, seated, hosting, hostName, pause, pauseStory, overDays, invitations } = room.value;
  const leave = () => leaveForGood().catch(report);
  const askToLeave = () => confirm(t("lobby.leave_warning"), t("action.leave"), leave);
  const goBack = () => {
    if (!seated || overDays) stepOut();
    else if (solo) leave();
    else askToLeave();
  };
  const footer = hosting ? (
    <Button
      primary
      disabled={seats.length < 2}
      label={t(seats.length < 2 ? "lobby.waiting_for_players" : "lobby.start")}
      onClick={() => act(() => core.startMatch())}
    />
  ) : (
    !say(invitations) && (
      <p class="accent centred" role="status">
        {t("lobby.waiting_for_host", { name: say(hostName) })}
      </p>
    )
  );
  return (
    <Page
      wide
      title={solo ? t(passedRound ? "pass.title" : "home.play_computer") : t("lobby.title", { name: say(hostName) })}
      backLabel={t(overDays ? "action.back" : "action.leave")}
      onBack={goBack}
      tools={!solo && <ChatButton iconOnly />}
      footer={
        <>
          <Banner />
          {pause === Pause.storage && <p class="banner">{say(pauseStory)}</p>}
          {seated && overDays && <NotifyMe always />}
          {footer}
        </>
      }
    >
      <Company />
      <div class="stack">
        {hosting ? <RulesCard /> : <p class="quiet">{rules.value.differences.map(say).join(" ")}</p>}
        {hosting && (
          <div class="card tight">
            <HostSwitches />
          </div>
        )}
        <div class="buttons links">
          {!hosting && <Button label={t("lobby.all_options")} onClick={openPanel("options")} />}
          <Button label={t("rules.title")} onClick={() => (panel.value = "rules")} />
          <Button label={t("settings.title")} onClick={() => (panel.value = "settings")} />
        </div>
        {seated && overDays && <Button label={t("action.leave")} onClick={askToLeave} />}
        {!solo && <Button class="quiet" label={t("players.switch")} onClick={() => (panel.value = "players")} />}
      </div>
    </Page>
  );
}
