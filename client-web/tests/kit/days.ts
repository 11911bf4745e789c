import type { Phone } from "./phone";
import type { Server } from "./server";

/** As when the app is closed. */
export async function goAway(phone: Phone): Promise<void> {
  await phone.page.goto("about:blank");
}

/** From the first screen to a lobby over days in which every turn is the player's own. It gives the invite. */
export async function hostOverDays(host: Phone): Promise<string> {
  await host.tap("Host a room");
  await host.tap("Over days");
  await host.tap("All the options");
  await host.tap("You draw");
  await host.tap("Close");
  return host.inviteLink();
}

/** Ends with the host at the table, and the guest to move and away. */
export async function startWithGuestAway(host: Phone, guest: Phone): Promise<void> {
  await goAway(guest);
  await host.tap("Start the match");
  await host.until(".tile");
  if ((await host.board()).mine) await host.draw();
}

export async function comeBack(phone: Phone, server: Server): Promise<void> {
  await phone.page.goto(server.origin);
  await phone.page.getByRole("region", { name: /My matches|Mis partidas/ }).waitFor();
}
