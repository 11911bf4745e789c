// What the link that opened the page asks for.

import { effect, signal } from "@preact/signals";
import { Purpose, Way } from "../../generated/core";
import { core } from "../core/core";
import { setAddress } from "../platform/back";
import { Refusal } from "../platform/network/refusal";
import { standalone } from "../platform/site";
import { tabStorage } from "../platform/storage";
import { currentClub, forgetClub, showClub } from "./clubs";
import { session, showDismissal, showHome, welcome } from "./connection";
import { loadCore } from "./loading";
import { returnToPlace } from "./place";
import { player, recognise } from "./players";
import { enter } from "./rooms";
import { notice, screen } from "./screens";
import { offerTransfer } from "./transfer";
import { report } from "./trouble";
import { say, t } from "./words";

/** The secret in a link that is for that purpose; otherwise the text itself. */
export function secretIn(text: string, wanted: Purpose): string {
  const { purpose, value } = core.readPasted(text);
  return purpose === wanted ? value : text.trim();
}

function showInvite(code: string): void {
  setAddress(`/r/${code}`);
  screen.value = { name: "invite", code };
}

function showClubInvite(token: string): void {
  forgetClub();
  // Until they have joined, it must outlast a reload.
  tabStorage.set("club_token", token);
  setAddress("/c");
  screen.value = { name: "clubInvite", token };
}

export async function authorize(password: string): Promise<void> {
  await session.ask({ case: "authorize", value: { password } });
  const present = welcome.peek();
  if (present) welcome.value = { ...present, mayHost: true };
}

async function becomeOperator(code: string): Promise<void> {
  await session.ask({ case: "operate", value: { kind: { case: "claim", value: code } } });
  screen.value = { name: "operator" };
}

/** What each secret in a link does, once there is a player to give it to. Until then it must outlast a reload. */
const rights = { password: authorize, operator: becomeOperator };

export const goingBack = signal(false);

/** Someone who has a place in the room goes straight to it. */
export async function goBackTo(code: string, way = Way.resume): Promise<void> {
  if (goingBack.peek()) return;
  goingBack.value = true;
  try {
    await enter(code, tabStorage.get("watching") === code ? Way.watch : way, true);
  } catch (failure) {
    if (!(failure instanceof Refusal)) throw failure;
    // For any other refusal the invite's screen is on show, and says whatever is wrong.
    if (failure.error && core.dismissal(failure.error).way !== Way.none) showDismissal(failure.error, code);
  } finally {
    goingBack.value = false;
  }
}

/** Goes where a link leads, or a message that holds one, or a room's code. */
export async function followPasted(text: string): Promise<void> {
  const operatorLink = /https?:\/\/[^\s/]+\/#operator=\w+/.exec(text)?.[0];
  if (operatorLink?.startsWith(`${location.origin}/`)) return becomeOperator(operatorLink.replace(/.*=/, ""));
  await loadCore();
  const { purpose, value, trouble } = core.readPasted(text);
  const elsewhere = core.elsewhereThan(standalone ? "" : location.origin, text);
  if (elsewhere) {
    const onAccepted = () => location.assign(elsewhere.link);
    notice.value = { title: t("home.join"), text: say(elsewhere.question), action: t("join.open"), onAccepted };
  } else if (standalone) {
    notice.value = { title: t("notice.failed"), text: t("friends.whole_link") };
  } else if (purpose === Purpose.room) {
    await session.peek({ case: "room", value });
    showInvite(value);
  } else if (purpose === Purpose.club) {
    showClubInvite(value);
  } else if (purpose === Purpose.transfer) {
    await offerTransfer(value);
  } else if (purpose === Purpose.hosting) {
    await authorize(value);
    showHome();
  } else {
    notice.value = { title: t("notice.failed"), text: say(trouble) };
  }
}

/** Chooses the first screen, and takes any secret out of the address bar. It gives what starts the rest. */
export function arrive(): () => void {
  // The first screen cannot wait for the core, so it goes by the routes of docs/browser.md. The server judges the rest.
  const secrets = new URLSearchParams(location.hash.slice(1).replace(/\?.*/, "").replaceAll("+", "%2B"));
  const transfer = secrets.get("transfer");
  const path = standalone ? "/" : location.pathname;
  const code = /^\/r\/([a-z\d]{6}|.*)/i.exec(path.replaceAll("-", ""))?.[1]?.toUpperCase() ?? "";
  const query = new URLSearchParams(location.search);
  const [slot, club] = ["player", "club"].map((name) =>
    /^\d{1,9}$/.test(query.get(name) ?? "") ? Number(query.get(name)) : undefined,
  );
  const atClub = /^\/c\/?$/.test(path);
  const token = atClub ? (/^#([a-z\d]{1,60})/i.exec(location.hash)?.[1] ?? tabStorage.get("club_token")) : "";
  const ownTable = history.state !== null && tabStorage.get("own_table");
  for (const [name, secret] of secrets) if (Object.hasOwn(rights, name)) tabStorage.set(name, secret);
  setAddress("/");
  if (code) showInvite(code);
  else if (token) showClubInvite(token);
  else if (atClub && currentClub()) showClub(currentClub());
  else forgetClub();
  const recognised = recognise(slot).catch(() => {});
  returnToPlace();

  return async () => {
    effect(() => {
      for (const [name, claim] of welcome.value ? Object.entries(rights) : []) {
        const waiting = tabStorage.get(name);
        if (!waiting) continue;
        tabStorage.set(name, "");
        claim(waiting).catch(report);
      }
    });
    loadCore().catch(() => {});
    await recognised;
    // Whoever carries their player out of a messenger means to play here, though that page still has the seat.
    if (transfer) offerTransfer(transfer, () => code && goBackTo(code, Way.goBack).catch(report)).catch(report);
    else if (code && player.value) goBackTo(code).catch(report);
    else if (club && player.value) showClub(club);
    else if (ownTable && player.value && screen.value.name === "home") enter(ownTable, Way.goBack, true).catch(report);
  };
}
