import { Button } from "../../controls/Button";
import { setting } from "../../platform/storage";
import { welcome } from "../../state/connection";
import { flash, panel } from "../../state/screens";
import { t } from "../../state/words";

/** Why this browser cannot be asked; undefined where it can. */
export function obstacle(): "server" | "browser" | "denied" | undefined {
  if (!welcome.value?.pushKey) return "server";
  if (!("PushManager" in window && "Notification" in window && navigator.serviceWorker)) return "browser";
  return Notification.permission === "denied" ? "denied" : undefined;
}

export function isNotified(): boolean {
  return setting("notices/on") !== "" && !obstacle() && Notification.permission === "granted";
}

/** A browser asks only within the tap itself, so nothing is awaited before that. */
export async function notifyMe(): Promise<void> {
  if (obstacle() || (await Notification.requestPermission()) !== "granted") {
    panel.value = "notifications";
  } else {
    await (await import("../../state/notifications")).turnOn();
    flash(t("notify.turned_on"));
  }
}

/** For the places where their use is plain. Unless it is `always` there, it goes once they are on. */
export function NotifyMe({ always }: { always?: boolean }) {
  if (!isNotified())
    return always || obstacle() !== "server" ? <Button icon="bell" label={t("notify.me")} onClick={notifyMe} /> : null;
  return always ? (
    <Button
      icon="bell"
      label={t("notify.on")}
      detail={t("notify.on_detail")}
      onClick={() => (panel.value = "notifications")}
    />
  ) : null;
}
