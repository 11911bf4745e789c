import { hasPlayers } from "../app/players";
import { panel } from "../app/screens";
import { t } from "../app/words";
import { Button } from "../controls/Button";

export function SwitchPlayer() {
  if (!hasPlayers.value) return null;
  return <Button class="quiet" label={t("players.switch")} onClick={() => (panel.value = "players")} />;
}
