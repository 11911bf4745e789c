import { Button } from "../../controls/Button";
import { standalone } from "../../platform/site";
import { hasPlayers } from "../../state/players";
import { panel } from "../../state/screens";
import { t } from "../../state/words";

export function SwitchPlayer() {
  if (!hasPlayers.value || standalone) return null;
  return <Button class="quiet" label={t("players.switch")} onClick={() => (panel.value = "players")} />;
}
