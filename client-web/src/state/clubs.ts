// The club that this tab is in. It stays so while the player is at one of its tables, and through a reload.

import { signal } from "@preact/signals";
import { act, core } from "../core/core";
import { setAddress } from "../platform/back";
import type { ClubName, ClubOrder, ClubPage } from "../platform/network/messages";
import { tabStorage } from "../platform/storage";
import { session, showHome, welcome } from "./connection";
import { notice, screen } from "./screens";
import { t } from "./words";

export const clubPage = signal<ClubPage | undefined>(undefined);

/** 0 for none. */
export function currentClub(): number {
  return Number(tabStorage.get("club"));
}

export function showClub(id: number): void {
  if (clubPage.peek()?.id !== id) clubPage.value = undefined;
  tabStorage.set("club", String(id));
  tabStorage.set("club_token", "");
  tabStorage.set("watching", "");
  tabStorage.set("own_table", "");
  setAddress("/c");
  screen.value = { name: "club" };
}

export function forgetClub(): void {
  if (currentClub() !== 0 && session.online) tellClub({ case: "follow", value: false }).catch(() => {});
  tabStorage.set("club", "");
  tabStorage.set("club_token", "");
  clubPage.value = undefined;
}

export async function tellClub(kind: ClubOrder): Promise<unknown> {
  return (await session.ask({ case: "club", value: { club: currentClub(), kind } })).value;
}

/** For its page, with no change of screen. */
export async function visitClub(id: number): Promise<void> {
  tabStorage.set("club", String(id));
  await tellClub({ case: "follow", value: true });
}

/** By starting one, or by joining. */
export async function enterClub(kind: ClubOrder): Promise<void> {
  showClub(((await tellClub(kind)) as ClubName).id);
}

/** The player is no longer in it. Unless that is `unexplained`, the server's news is about to say why. */
export function loseClub(id: number, unexplained = false): void {
  if (id !== currentClub()) return;
  forgetClub();
  if (screen.peek().name !== "club") return;
  showHome();
  if (unexplained) notice.value ??= { title: t("club.gone_title"), text: t("error.no_such_club") };
}

/** For a room, which hears of the club's other tables and its league. It gives what stops that. */
export function followFromTable(club: number): () => void {
  // Without the page, the room only has less to tell.
  const ask = (value: boolean) =>
    void session.ask({ case: "club", value: { club, kind: { case: "follow", value } } }).catch(() => {});
  ask(true);
  return () => void (currentClub() === 0 && session.online && ask(false));
}

export function takeClubPage(page: ClubPage): void {
  act(() => core.takeClubPage(page));
  // It has no role for someone who is no longer in it.
  if (!page.role) loseClub(page.id);
  else if (page.id === currentClub() && welcome.peek()) clubPage.value = page;
}
