import type { OperatorAnswer, OperatorOrder } from "../../platform/network/messages";
import { session } from "../../state/connection";
import { confirm, flash } from "../../state/screens";
import { report } from "../../state/trouble";
import { locale, t } from "../../state/words";

export async function operate(kind: OperatorOrder): Promise<OperatorAnswer> {
  return (await session.ask({ case: "operate", value: { kind } })).value as OperatorAnswer;
}

/** For a button that asks first. `then` runs whether or not the order succeeds, since the list may be out of date. */
export function asking(warning: string, action: string, order: OperatorOrder, then: () => void): () => void {
  return () =>
    confirm(warning, action, () =>
      operate(order)
        .then(() => flash(t("op.done")), report)
        .finally(then),
    );
}

export function when(unixSeconds: bigint): string {
  return new Date(Number(unixSeconds) * 1000).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
}

export function listOf(names: string[]): string {
  return new Intl.ListFormat(locale()).format(names);
}
