import { Pause, type SeatRow } from "../../../generated/core";
import { Avatar } from "../../controls/Avatar";
import { Button } from "../../controls/Button";
import { Drawing } from "../../controls/Drawing";
import { Toggle } from "../../controls/Form";
import { Page } from "../../controls/Page";
import { act, core } from "../../core/core";
import { changeSetting, setting } from "../../platform/storage";
import { openPanel } from "../../state/room-panels";
import { room } from "../../state/room-views";
import { leaveForGood, stepOut } from "../../state/rooms";
import { confirm, panel } from "../../state/screens";
import { report } from "../../state/trouble";
import { say, t } from "../../state/words";
import { NotifyMe } from "../settings/NotifyMe";
import { Banner } from "./Banner";
import { ChatButton } from "./Chat";
import { InviteCard } from "./Invite";
import { RulesCard } from "./Rules";

const mostSeats = 6;

function Seat({ seat }: { seat: SeatRow }) {
  return (
    <button type="button" class="row" onClick={openPanel(seat.seat)}>
      <Avatar {...seat} name={say(seat.name)} />
      <span class="label">
        <b class={seat.own ? "accent" : ""}>{say(seat.name)}</b>
        <small class={seat.away ? "alarm" : ""}>{say(seat.status)}</small>
      </span>
      <Drawing name="more" />
    </button>
  );
}

export function HostSwitches() {
  const { hosting, solo, onDevice, hintsAllowed, spectatorsAllowed } = room.value;
  return (
    <>
      <Toggle
        label={t("lobby.allow_hints")}
        on={hintsAllowed}
        disabled={!hosting}
        onSwitch={(on) => act(() => core.allowHints(on))}
      />
      {onDevice && (
        <Toggle
          label={t("own.quick")}
          on={setting("quick_computer") === "true"}
          onSwitch={(on) => changeSetting("quick_computer", String(on))}
        />
      )}
      {!solo && (
        <Toggle
          label={t("lobby.allow_spectators")}
          on={spectatorsAllowed}
          disabled={!hosting}
          onSwitch={(on) => act(() => core.allowSpectators(on))}
        />
      )}
    </>
  );
}

export function Lobby() {
  const {
    seats,
    solo,
    passedRound,
    seated,
    hosting,
    hostName,
    spectatorNames,
    pause,
    pauseStory,
    overDays,
    invitations,
  } = room.value;
  const leave = () => leaveForGood().catch(report);
  const askToLeave = () => confirm(t("lobby.leave_warning"), t("action.leave"), leave);
  const goBack = () => {
    if (!seated || overDays) stepOut();
    else if (solo) leave();
    else askToLeave();
  };
  const footer = hosting ? (
    <Button primary disabled={seats.length < 2} label={t("lobby.start")} onClick={() => act(() => core.startMatch())} />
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
      <div class="stack">
        {!solo && <InviteCard />}
        <section class="card tight" aria-label={t("lobby.players")}>
          {seats.map((seat) => (
            <Seat key={seat.seat} seat={seat} />
          ))}
          {(seats.length < 2 || say(invitations)) && (
            <p class="quiet centred">{say(invitations) || t("lobby.waiting_for_players")}</p>
          )}
          {hosting && seats.length < mostSeats && (
            <Button icon="plus" label={t("lobby.add_computer")} onClick={() => act(() => core.addComputer())} />
          )}
          {say(spectatorNames) && <p class="quiet centred">{say(spectatorNames)}</p>}
        </section>
      </div>
      <div class="stack">
        <RulesCard />
        <div class="card tight">
          <HostSwitches />
        </div>
        <div class="buttons">
          <Button label={t("rules.title")} onClick={() => (panel.value = "rules")} />
          <Button label={t("settings.title")} onClick={() => (panel.value = "settings")} />
        </div>
        {seated && overDays && <Button label={t("action.leave")} onClick={askToLeave} />}
        {!solo && <Button class="quiet" label={t("players.switch")} onClick={() => (panel.value = "players")} />}
      </div>
    </Page>
  );
}
