import type { Action } from "../../../generated/core";
import { ActionKind } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { act, core } from "../../core/core";
import { outage, room } from "../../state/room-views";
import { changeTable } from "../../state/rooms";
import { confirm } from "../../state/screens";
import { report } from "../../state/trouble";
import { say, t } from "../../state/words";
import { NotifyMe } from "../settings/NotifyMe";

export function perform(action: Action): void {
  const run = () =>
    action.kind === ActionKind.changeTable ? changeTable(action.name).catch(report) : act(() => core.perform(action));
  const warning = say(action.warning);
  if (warning) confirm(warning, say(action.label), run);
  else run();
}

/** That the link is down, or else what the room asks of the player. */
export function Banner() {
  const trouble = say(outage.value);
  const { story, actions, closable } = room.value.offer;
  if (!trouble && !say(story)) return null;
  return (
    <div class={trouble ? "banner outage" : "banner"} role="alert">
      <div class="row">
        <p class="label">{trouble || say(story)}</p>
        {!trouble && closable && (
          <Button icon="close" iconOnly label={t("action.close")} onClick={() => act(() => core.closeOffer())} />
        )}
      </div>
      {!trouble && actions.length > 0 && (
        <div class="buttons">
          {actions.map((action, at) => (
            <Button
              key={`${action.kind} ${action.seat} ${action.name}`}
              primary={at === 0}
              label={say(action.label)}
              onClick={() => perform(action)}
            />
          ))}
          {actions[0]?.kind === ActionKind.moveOn && <NotifyMe />}
        </div>
      )}
    </div>
  );
}
