import { Pause, Phase } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { Panel } from "../../controls/Panel";
import { act, core } from "../../core/core";
import { closePanel, openPanel } from "../../state/room-panels";
import { chat, room, rules } from "../../state/room-views";
import { leaveForGood, stepOut } from "../../state/rooms";
import { confirm, panel } from "../../state/screens";
import { report } from "../../state/trouble";
import { say, t } from "../../state/words";
import { perform } from "../room/Banner";
import { HostSwitches } from "../room/HostSwitches";

export function MenuPanel() {
  const { phase, pause, seated, hosting, solo, onDevice, spectatorNames, roundTitle, paceActions } = room.value;
  const finished = phase === Phase.finished;
  const closing = (action: () => void) => () => {
    closePanel();
    action();
  };
  const abandon = () => act(() => core.abandonMatch());
  return (
    <Panel title={say(roundTitle)} onClose={closePanel}>
      {say(spectatorNames) && <p class="quiet">{say(spectatorNames)}</p>}
      <div class="pairs">
        {seated && !finished && (
          <Button
            label={t("action.pause")}
            disabled={pause !== Pause.none && pause !== Pause.byPlayer}
            onClick={closing(() => act(() => core.setPaused(true)))}
          />
        )}
        <Button label={t("menu.scores")} onClick={openPanel("scores")} />
        <Button label={t("log.title")} onClick={openPanel("log")} />
        {!solo && <Button label={t("chat.title")} badge={chat.value.unread} onClick={openPanel("chat")} />}
        {!solo && <Button label={t("club.invite")} onClick={openPanel("invite")} />}
        <Button label={say(rules.value.title)} onClick={openPanel("options")} />
        <Button label={t("rules.title")} onClick={closing(() => (panel.value = "rules"))} />
        <Button label={t("settings.title")} onClick={closing(() => (panel.value = "settings"))} />
      </div>
      {hosting && <HostSwitches />}
      {paceActions.map((action) => (
        <Button key={action.kind} label={say(action.label)} onClick={closing(() => perform(action))} />
      ))}
      <Button
        label={t("menu.step_out")}
        detail={t(seated && !finished ? "menu.step_out_detail" : "menu.to_home")}
        onClick={stepOut}
      />
      {seated && !finished && (
        <Button
          label={t("menu.leave")}
          detail={t("menu.leave_detail")}
          onClick={closing(() => confirm(t("menu.leave_warning"), t("menu.leave"), () => leaveForGood().catch(report)))}
        />
      )}
      {hosting && (!solo || onDevice || !finished) && (
        <Button
          label={t(finished ? "menu.change_room" : "menu.abandon")}
          detail={t("menu.abandon_detail")}
          onClick={closing(finished ? abandon : () => confirm(t("menu.abandon_warning"), t("menu.abandon"), abandon))}
        />
      )}
    </Panel>
  );
}
