import { Button } from "../../controls/Button";
import { hasPlayers } from "../../state/players";
import { panel } from "../../state/screens";
import { t } from "../../state/words";

export function SwitchPlayer() {
  if (!hasPlayers.value) return null;
  return <Button class="quiet" label={t("players.switch")} onClick={() => (panel.value = "players")} />;
}
