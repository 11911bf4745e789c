// What the link that opened the page asks for.

import { effect, signal } from "@preact/signals";
import { setAddress } from "../platform/back";
import { Refusal } from "../platform/network/refusal";
import { tabStorage } from "../platform/storage";
import { currentClub, forgetClub, showClub } from "./clubs";
import { session, welcome } from "./connection";
import { loadCore } from "./loading";
import { returnToPlace } from "./place";
import { player, recognise } from "./players";
import { returnTo, watch } from "./rooms";
import { screen } from "./screens";
import { offerTransfer } from "./transfer";
import { report } from "./trouble";

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The value of a secret after the #, in a link or in any text that holds one. */
export function secretIn(text: string, name: string): string {
  return decoded(new RegExp(`[#?&]${name}=([^&?\\s]+)`, "i").exec(text)?.[1] ?? "");
}

/** From an invite, a message that holds one, or a code as someone typed it. The server judges it. */
export function roomCodeIn(text: string): string {
  const linked = /(?:\/r|rummi:\/\/[^/\s]+)\/([a-z\d]{6})/i.exec(text);
  return (linked?.[1] ?? text.replace(/[\s-]/g, "")).toUpperCase();
}

/** From a club's link, or a message that holds one; empty for none. The server judges it. */
export function clubTokenIn(text: string): string {
  return /\/c\/?(?:\?[^#\s]*)?#([a-z\d]{1,60})/i.exec(text)?.[1] ?? secretIn(text, "club");
}

export function showClubInvite(token: string): void {
  forgetClub();
  // Until they have joined, it must outlast a reload.
  tabStorage.set("club_token", token);
  setAddress("/c");
  screen.value = { name: "clubInvite", token };
}

export async function authorize(password: string): Promise<void> {
  await session.ask({ case: "authorize", value: { password } });
  const present = welcome.peek();
  if (present) welcome.value = { ...present, mayHost: true, mayPlaySolo: true };
}

export const goingBack = signal(false);

/** Someone who has a place in the room goes straight to it. */
export async function goBackTo(code: string): Promise<void> {
  if (goingBack.peek()) return;
  goingBack.value = true;
  try {
    await (tabStorage.get("watching") === code ? watch(code, true) : returnTo(code));
  } catch (failure) {
    // The invite's screen is on show, and says whatever is wrong.
    if (!(failure instanceof Refusal)) throw failure;
  } finally {
    goingBack.value = false;
  }
}

/** Chooses the first screen, and takes any secret out of the address bar. It gives what starts the rest. */
export function arrive(): () => void {
  const password = secretIn(location.hash, "password");
  const transfer = secretIn(location.hash, "transfer");
  const code = location.pathname.startsWith("/r/")
    ? roomCodeIn(location.pathname.replace(/^\/r\/(?![a-z\d]{6})/i, ""))
    : "";
  const atClub = /^\/c\/?$/.test(location.pathname);
  const token = atClub ? clubTokenIn(location.href) || tabStorage.get("club_token") : "";
  // Until there is a player to give it to, it must outlast a reload.
  if (password) tabStorage.set("password", password);
  setAddress(code ? `/r/${code}` : "/");
  if (code) screen.value = { name: "invite", code };
  else if (token) showClubInvite(token);
  else if (atClub && currentClub()) showClub(currentClub());
  else forgetClub();
  const recognised = recognise().catch(() => {});
  returnToPlace();

  return async () => {
    effect(() => {
      const waiting = welcome.value && tabStorage.get("password");
      if (!waiting) return;
      tabStorage.set("password", "");
      authorize(waiting).catch(report);
    });
    loadCore().catch(() => {});
    await recognised;
    if (transfer) offerTransfer(transfer).catch(report);
    else if (code && player.value) goBackTo(code).catch(report);
  };
}
