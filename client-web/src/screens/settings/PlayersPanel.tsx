import { Button } from "../../controls/Button";
import { Panel, type PanelProps } from "../../controls/Panel";
import { Retry } from "../../controls/Retry";
import { useAnswer } from "../../controls/useAnswer";
import {
  become,
  type Identity,
  player,
  playersOfBrowser,
  removeFromBrowser,
  startNewPlayer,
  unusedSlot,
} from "../../state/players";
import { makeWayInLobby } from "../../state/rooms";
import { confirm } from "../../state/screens";
import { report } from "../../state/trouble";
import { t } from "../../state/words";

/** For people who share a tablet. */
export function PlayersPanel({ onClose }: PanelProps) {
  const { value: all, trouble, askAgain } = useAnswer(playersOfBrowser);
  const free = all && unusedSlot(all);
  async function choose(chosen: Identity) {
    if (chosen.slot !== player.value?.slot) await makeWayInLobby().then(() => become(chosen));
    onClose();
  }
  async function add(slot: number) {
    await makeWayInLobby();
    startNewPlayer(slot);
    onClose();
  }
  async function remove(chosen: Identity) {
    // Only a player may ask, and anyone who holds the tablet could be that one.
    if (!player.value) await become(chosen);
    if (chosen.slot === player.value?.slot) await makeWayInLobby();
    await removeFromBrowser(chosen);
    askAgain();
  }
  return (
    <Panel title={t("players.switch")} onClose={onClose}>
      <p class="quiet">{t("players.note")}</p>
      <Retry trouble={trouble} onRetry={askAgain} />
      {all?.map((each) => (
        <div key={each.slot} class="row">
          <Button
            class="label"
            chosen={each.slot === player.value?.slot}
            label={each.name}
            onClick={() => choose(each)}
          />
          <Button
            icon="minus"
            iconOnly
            label={t("players.remove", { name: each.name })}
            onClick={() =>
              confirm(t("players.remove_warning", { name: each.name }), t("member.remove"), () =>
                remove(each).catch(report),
              )
            }
          />
        </div>
      ))}
      {free !== undefined && <Button icon="plus" label={t("players.add")} onClick={() => add(free)} />}
    </Panel>
  );
}
