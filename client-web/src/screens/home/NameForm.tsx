import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Field, Form } from "../../controls/Form";
import { giveName, player, presentSlot } from "../../state/players";
import { t } from "../../state/words";

interface Props {
  /** What Enter, or the button that submits, does once the player has a name. */
  onNamed?: () => Promise<unknown>;
  /** The buttons. `named` makes any of them wait for a name too. */
  children: (named: (then: () => Promise<unknown>) => () => Promise<unknown>) => ComponentChildren;
}

export function NameForm({ onNamed, children }: Props) {
  const [typed, setTyped] = useState(() => document.querySelector<HTMLInputElement>("#early-name")?.value || undefined);
  const slot = useRef(presentSlot());
  // What was typed for one player must not rename the next.
  useLayoutEffect(() => {
    if (slot.current !== presentSlot()) setTyped(undefined);
    slot.current = presentSlot();
  });
  const known = player.value?.name;
  const name = typed ?? known ?? "";
  const named = (then?: () => Promise<unknown>) => async () => {
    if (name.trim() === "") return document.querySelector<HTMLInputElement>(".field input")?.reportValidity();
    await giveName(name);
    return then?.();
  };
  return (
    <Form onSubmit={named(onNamed)}>
      <Field label={t("home.your_name")} value={name} onInput={setTyped} longest={24} required />
      {children(named)}
    </Form>
  );
}
