import type { Sharing } from "../../generated/core";
import { DeviceKind } from "../../generated/core";
import { core } from "../core/core";
import { deviceKind } from "../platform/device-kind";
import { welcome } from "./connection";
import { flash, notice, panel } from "./screens";
import { t } from "./words";

export function sharing(): Sharing {
  const { publicUrl = "", lanUrl = "" } = welcome.value ?? {};
  return core.sharing({ publicUrl, lanUrl, reached: location.origin });
}

export function linkTo(path: string): string {
  return (sharing().origin || location.origin) + path;
}

/** For plain HTTP, which has no other, and for a messenger's browser, which may refuse the other. */
function copyTheOlderWay(text: string): boolean {
  const supply = (event: ClipboardEvent) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
  };
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(field);
  field.select();
  addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  removeEventListener("copy", supply);
  field.remove();
  return copied;
}

export async function copy(text: string): Promise<void> {
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if (copied || copyTheOlderWay(text)) flash(t("share.copied"));
  else notice.value = { title: t("action.copy"), text: t("share.copy_by_hand", { text }) };
}

export const hasShareSheet = "share" in navigator;

/** By the phone's share sheet, or where there is none by the clipboard. To close the sheet is no failure. */
export async function share(text: string): Promise<void> {
  if (!hasShareSheet) return copy(text);
  await navigator
    .share({ text })
    .catch((failure: DOMException) => (failure.name === "AbortError" ? undefined : copy(text)));
}

/** Android's browsers inside other apps drop a download with no word. */
const savesNothing = deviceKind() === DeviceKind.embedded;

export function download(file: File): void {
  if (savesNothing) {
    notice.value = {
      title: t("notice.failed"),
      text: t("share.no_downloads"),
      action: t("transfer.title"),
      onAccepted: () => {
        panel.value = "devices";
      },
    };
    return;
  }
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
