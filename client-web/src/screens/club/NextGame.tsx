import { useState } from "preact/hooks";
import type { ClubStatus, NextGame } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { Choice, Field, Form, Toggle } from "../../controls/Form";
import { Panel, type PanelProps } from "../../controls/Panel";
import { core } from "../../core/core";
import type { ClubOrder, ClubPage } from "../../platform/network/messages";
import { currentClub, tellClub } from "../../state/clubs";
import { session } from "../../state/connection";
import { confirm } from "../../state/screens";
import { download, linkTo } from "../../state/sharing";
import { report } from "../../state/trouble";
import { say, t } from "../../state/words";

/** As a field of the type datetime-local has it. With no time, it is tomorrow evening. */
function localTime(unixSeconds: number): string {
  const time = new Date(unixSeconds ? unixSeconds * 1000 : new Date().setHours(24 + 19, 0));
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function TimePanel({ game, onClose }: PanelProps & { game: NextGame }) {
  const [typed, setTyped] = useState(localTime(game.time));
  const [weekly, setWeekly] = useState(game.weekly);
  async function set() {
    const kind = { case: "nextGame", value: BigInt(Math.round(new Date(typed).getTime() / 1000)) } as const;
    await session.ask({ case: "club", value: { club: currentClub(), kind, weekly } });
    onClose();
  }
  const callOff = (label: string, order: ClubOrder) => (
    <Button
      label={label}
      onClick={() => confirm(say(game.callOffWarning), label, () => tellClub(order).then(onClose, report))}
    />
  );
  return (
    <Panel title={t("club.next_game")} onClose={onClose}>
      <Form onSubmit={set}>
        <Field type="datetime-local" label={t("club.when")} value={typed} onInput={setTyped} required />
        <Toggle label={t("club.weekly")} on={weekly} onSwitch={setWeekly} />
        <Button primary submits label={t("club.set_time")} />
      </Form>
      {game.weekly && callOff(t("club.skip_week"), { case: "skipGame", value: BigInt(game.time) })}
      {game.time > 0 &&
        callOff(t(game.weekly ? "club.call_off_all" : "club.call_off"), { case: "nextGame", value: 0n })}
    </Panel>
  );
}

export function NextGameCard({ club, page }: { club: ClubStatus; page: ClubPage }) {
  const [setting, setSetting] = useState(false);
  const { time, when, answers, answer, calledOff } = club.nextGame;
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
          <small class="alarm">{say(calledOff)}</small>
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
      {setting && <TimePanel game={club.nextGame} onClose={() => setSetting(false)} />}
    </section>
  );
}
