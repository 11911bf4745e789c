import { session } from "./connection";
import { become, connectAs, player, playersOfBrowser, unusedSlot } from "./players";
import { stepOut } from "./rooms";
import { flash, notice, screen } from "./screens";
import { report } from "./trouble";
import { t } from "./words";

/** Says whom the code is for, and asks before this browser becomes them. */
export async function offerTransfer(code: string, goOn?: () => void): Promise<void> {
  const { players, cookieSlots } = await session.peek({ case: "transferCode", value: code });
  const [owner] = players;
  const present = await playersOfBrowser();
  if (!owner) return;
  const name = owner.name || player.value?.name || "?";
  const [held] = cookieSlots;
  // The code is kept for the device that it was meant for.
  if (held !== undefined && held === player.value?.slot) {
    notice.value = { title: t("transfer.title"), text: t("transfer.here_already", { name }) };
    return;
  }
  const free = held ?? unusedSlot(present);
  const current = player.value && { current: player.value.name };
  const consequence = current ? t(free === undefined ? "transfer.replaces" : "transfer.keeps", current) : "";
  notice.value = {
    title: t("transfer.question", { name }),
    text: `${t("transfer.explanation", { name })} ${consequence}`,
    action: t("transfer.accept", { name }),
    onAccepted: () => {
      if (screen.value.name === "room") stepOut();
      const identity = { slot: free ?? player.value?.slot ?? 0, name, picture: owner.picture, colour: owner.colour };
      become(identity, held === undefined ? code : "").then(
        () => flash(t("transfer.welcome_back")),
        (failure) => {
          connectAs(player.value);
          report(failure);
        },
      );
      goOn?.();
    },
  };
}
