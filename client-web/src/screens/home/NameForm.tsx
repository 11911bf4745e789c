import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Field, Form } from "../../controls/Form";
import { Panel } from "../../controls/Panel";
import { isOutage } from "../../platform/network/refusal";
import { presentSlot } from "../../platform/storage";
import { become, giveName, player, playersOfBrowser, rename, startNewPlayer, unusedSlot } from "../../state/players";
import { notice } from "../../state/screens";
import { t } from "../../state/words";

type Then = (() => Promise<unknown>) | undefined;

function alike(one: string, other: string): boolean {
  return one.localeCompare(other, undefined, { sensitivity: "base" }) === 0;
}

/** Someone who has played in this browser before goes on as themselves. False where it has no room for another. */
async function becomeAnother(name: string): Promise<boolean> {
  const all = await playersOfBrowser();
  const earlier = all.find((each) => each.slot !== player.value?.slot && alike(each.name, name));
  const free = unusedSlot(all);
  if (earlier) {
    await become(earlier);
  } else if (free !== undefined) {
    startNewPlayer(free);
    await giveName(name);
  } else {
    notice.value = { title: t("notice.failed"), text: t("players.full") };
    return false;
  }
  return true;
}

function WhoIsThis({ name, next, onClose }: { name: string; next: Then; onClose: () => void }) {
  const owner = player.value?.name ?? "";
  async function asAnother() {
    onClose();
    if (await becomeAnother(name)) await next?.();
  }
  async function asOwner() {
    onClose();
    rename(name);
    await next?.();
  }
  return (
    <Panel title={t("players.who", { name })} onClose={onClose}>
      <p>{t("players.who_text", { owner })}</p>
      <Button primary label={t("players.not_owner", { owner })} onClick={asAnother} />
      <Button label={t("players.rename", { owner })} onClick={asOwner} />
    </Panel>
  );
}

export type Named = (next: () => Promise<unknown>) => () => Promise<unknown>;

interface Props {
  /** What Enter, or the button that submits, does once the player has a name. */
  onNamed?: (name: string) => Promise<unknown>;
  /** The buttons. `named` makes any of them wait for a name too. */
  children: (named: Named, name: string) => ComponentChildren;
}

export function NameForm({ onNamed, children }: Props) {
  const [typed, setTyped] = useState(() => document.querySelector<HTMLInputElement>("#early-name")?.value || undefined);
  const [asking, setAsking] = useState<{ name: string; next: Then }>();
  const slot = useRef(presentSlot.value);
  // What was typed for one player is not the next one's name.
  useLayoutEffect(() => {
    if (slot.current !== presentSlot.value) setTyped(undefined);
    slot.current = presentSlot.value;
  });
  const shown = typed ?? player.value?.name ?? "";
  const named = (next: Then) => async () => {
    const [name, present] = [shown.trim(), player.value];
    if (name === "") return document.querySelector<HTMLInputElement>(".field input")?.reportValidity();
    if (present?.known && !alike(present.name, name)) return setAsking({ name, next });
    if (present?.name !== name)
      await (present?.known
        ? rename(name)
        : giveName(name).catch((failure) => (next || !isOutage(failure) ? Promise.reject(failure) : undefined)));
    return next?.();
  };
  return (
    <>
      <Form onSubmit={named(onNamed && (() => onNamed(shown.trim())))}>
        <Field label={t("home.your_name")} value={shown} onInput={setTyped} longest={24} required />
        {children(named, shown.trim())}
      </Form>
      {asking && <WhoIsThis {...asking} onClose={() => setAsking(undefined)} />}
    </>
  );
}
