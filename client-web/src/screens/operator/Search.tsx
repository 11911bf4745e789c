import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Field } from "../../controls/Form";
import { Retry } from "../../controls/Retry";
import { useAnswer } from "../../controls/useAnswer";
import { Waiting } from "../../controls/Waiting";
import type { OperatorAnswer } from "../../platform/network/messages";
import { t } from "../../state/words";
import { operate } from "./orders";

interface Props {
  order: "findPeople" | "findRooms" | "findClubs";
  children: (found: OperatorAnswer, askAgain: () => void) => ComponentChildren;
}

export function Search({ order, children }: Props) {
  const [typed, setTyped] = useState("");
  const [sought, setSought] = useState("");
  useEffect(() => {
    const pause = setTimeout(() => setSought(typed), 250);
    return () => clearTimeout(pause);
  }, [typed]);
  const { value, trouble, askAgain } = useAnswer(() => operate({ case: order, value: sought }), [sought]);
  const count = value && value.people.length + value.rooms.length + value.clubs.length;
  return (
    <>
      <Field type="search" label={t("op.search")} value={typed} onInput={setTyped} longest={60} />
      <Retry trouble={trouble} onRetry={askAgain} />
      {value ? children(value, askAgain) : !trouble && <Waiting />}
      {count === 0 && <p class="quiet">{t("op.none_found")}</p>}
      {value?.more && <p class="quiet">{t("op.more")}</p>}
    </>
  );
}
