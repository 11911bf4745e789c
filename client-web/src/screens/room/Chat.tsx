import { signal } from "@preact/signals";
import { Fragment } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Field, Form, Toggle } from "../../controls/Form";
import { Panel } from "../../controls/Panel";
import { act, core } from "../../core/core";
import { closePanel, openPanel } from "../../state/room-panels";
import { chat } from "../../state/room-views";
import { say, t } from "../../state/words";

const unsent = signal("");

export function ChatButton({ iconOnly }: { iconOnly?: boolean }) {
  return (
    <Button
      class="tool"
      icon="chat"
      iconOnly={iconOnly}
      label={t("chat.title")}
      badge={chat.value.unread}
      onClick={openPanel("chat")}
    />
  );
}

function Muting() {
  const { muted, speakers } = chat.value;
  return (
    <>
      <Toggle label={t("chat.mute_everyone")} on={muted} onSwitch={(on) => act(() => core.muteAll(on))} />
      {speakers.map(({ name, muted }) => (
        <Toggle
          key={name}
          label={t("chat.mute_one", { name })}
          on={muted}
          onSwitch={(on) => act(() => core.mute(name, on))}
        />
      ))}
    </>
  );
}

function Lines() {
  const { lines } = chat.value;
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => end.current?.scrollIntoView({ block: "nearest" }), [lines.at(-1)?.number]);
  return (
    <div class="chat" role="log">
      {lines.map(({ number, name, own, words, heading }) => (
        <Fragment key={number}>
          {say(heading) && <small class="quiet">{say(heading)}</small>}
          <p class={own ? "label own" : "label"}>
            <small>
              <bdi>{say(name)}</bdi>
            </small>
            <bdi>{say(words)}</bdi>
          </p>
        </Fragment>
      ))}
      <div ref={end} />
    </div>
  );
}

export function ChatPanel() {
  const { phrases, reactions, muted } = chat.value;
  const [muting, setMuting] = useState(false);
  useEffect(() => {
    act(() => core.openChat(true));
    return () => act(() => core.openChat(false));
  }, []);

  const send = () => {
    if (unsent.value.trim() !== "") act(() => core.say(unsent.value));
    unsent.value = "";
  };
  const react = (phrase: number) => () => {
    act(() => core.sayPhrase(phrase));
    closePanel();
  };
  const footer = (
    <div class="stack">
      <div class="reactions">
        {reactions.map(({ phrase, picture, name }) => (
          <Button key={phrase} icon={picture} iconOnly label={say(name)} onClick={react(phrase)} />
        ))}
      </div>
      <Form class="inline" onSubmit={send}>
        <Field
          label={t("chat.your_message")}
          placeholder={t("chat.your_message")}
          value={unsent.value}
          onInput={(text) => (unsent.value = text)}
          longest={200}
        />
        <Button primary submits label={t("chat.send")} />
      </Form>
    </div>
  );
  return (
    <Panel title={t("chat.title")} onClose={closePanel} footer={footer}>
      <div class="choice phrases">
        {phrases.map((phrase, at) => (
          <Button key={phrase.value} label={say(phrase)} onClick={() => act(() => core.sayPhrase(at + 1))} />
        ))}
        <Button chosen={muting} label={t(muted ? "chat.muted" : "chat.mute")} onClick={() => setMuting(!muting)} />
      </div>
      {muting ? <Muting /> : <Lines />}
    </Panel>
  );
}
