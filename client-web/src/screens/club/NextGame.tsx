import { useState } from "preact/hooks";
import type { ClubStatus } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { Choice, Field, Form } from "../../controls/Form";
import { Panel, type PanelProps } from "../../controls/Panel";
import { core } from "../../core/core";
import type { ClubPage } from "../../platform/network/messages";
import { tellClub } from "../../state/clubs";
import { download, linkTo } from "../../state/sharing";
import { report } from "../../state/trouble";
import { say, t } from "../../state/words";

/** As a field of the type datetime-local has it. With no time, it is tomorrow evening. */
function localTime(unixSeconds: number): string {
  const time = new Date(unixSeconds ? unixSeconds * 1000 : new Date().setHours(24 + 19, 0));
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function TimePanel({ time, onClose }: PanelProps & { time: number }) {
  const [typed, setTyped] = useState(localTime(time));
  const set = (milliseconds: number) =>
    tellClub({ case: "nextGame", value: BigInt(Math.round(milliseconds / 1000)) }).then(onClose);
  return (
    <Panel title={t("club.next_game")} onClose={onClose}>
      <Form onSubmit={() => set(new Date(typed).getTime())}>
        <Field type="datetime-local" label={t("club.when")} value={typed} onInput={setTyped} required />
        <Button primary submits label={t("club.set_time")} />
      </Form>
      {time > 0 && <Button label={t("club.call_off")} onClick={() => set(0)} />}
    </Panel>
  );
}

export function NextGameCard({ club, page }: { club: ClubStatus; page: ClubPage }) {
  const [setting, setSetting] = useState(false);
  const { time, when, answers, answer } = club.nextGame;
  function addToCalendar() {
    const text = core.calendar(page, t("club.event", { name: club.name }), linkTo(""), Date.now() / 1000);
    download(new File([text], "rummi.ics", { type: "text/calendar" }));
  }
  return (
    <section class="card stack">
      <div class="row wraps">
        <div class="label">
          <h2 class="caption">{t("club.next_game")}</h2>
          <b>{say(when)}</b>
          <small>{say(answers)}</small>
        </div>
        {time === 0 && <Button label={t("club.set_time")} onClick={() => setSetting(true)} />}
      </div>
      {time > 0 && (
        <>
          <Choice
            label={t("club.next_game")}
            choices={[t("club.coming"), t("club.not_coming")]}
            chosen={answer}
            onChoose={(index) => tellClub({ case: "coming", value: index === 0 }).catch(report)}
          />
          <div class="buttons links">
            <Button label={t("club.calendar")} onClick={addToCalendar} />
            <Button label={t("club.change_time")} onClick={() => setSetting(true)} />
          </div>
        </>
      )}
      {setting && <TimePanel time={time} onClose={() => setSetting(false)} />}
    </section>
  );
}
