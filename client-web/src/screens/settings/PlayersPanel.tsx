import { Button } from "../../controls/Button";
import { Panel, type PanelProps } from "../../controls/Panel";
import { Retry } from "../../controls/Retry";
import { useAnswer } from "../../controls/useAnswer";
import { become, player, playersOfBrowser, startNewPlayer, unusedSlot } from "../../state/players";
import { t } from "../../state/words";

/** For people who share a tablet. */
export function PlayersPanel({ onClose }: PanelProps) {
  const { value: all, trouble, askAgain } = useAnswer(playersOfBrowser);
  const free = all && unusedSlot(all);
  return (
    <Panel title={t("players.switch")} onClose={onClose}>
      <p class="quiet">{t("players.note")}</p>
      <Retry trouble={trouble} onRetry={askAgain} />
      {all?.map((each) => (
        <Button
          key={each.slot}
          chosen={each.slot === player.value?.slot}
          label={each.name}
          onClick={() => become(each).then(onClose)}
        />
      ))}
      {free !== undefined && (
        <Button
          icon="plus"
          label={t("players.add")}
          onClick={() => {
            startNewPlayer(free);
            onClose();
          }}
        />
      )}
    </Panel>
  );
}
