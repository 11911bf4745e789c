import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Choice } from "../../controls/Form";
import { Panel, type PanelProps } from "../../controls/Panel";
import { study } from "../../core/core";
import { isFinished, type KeptSheet, keepSheet, now, type Racks, resultOf } from "../../state/sheets";
import { say, t } from "../../state/words";
import { EnteredTiles, TilePicker } from "./TilePicker";

/** What each player has left at the end of a round: the next one, or one that is being corrected. */
export function RacksPanel({ sheet, round, onClose }: PanelProps & { sheet: KeptSheet; round: number }) {
  const [entered, setEntered] = useState<Racks>(
    sheet.rounds[round] ?? { racks: sheet.seats.map(() => []), worths: [] },
  );
  const [seat, setSeat] = useState(0);
  const [trouble, setTrouble] = useState("");
  const [rack, total] = [entered.racks[seat] ?? [], entered.worths[seat] ?? 0];
  const worthOf = (at: number) => entered.worths[at] || study.rackWorth(entered.racks[at] ?? [], sheet.rules);
  function enter(faces: number[], worth: number) {
    setTrouble("");
    setEntered({
      racks: entered.racks.map((each, at) => (at === seat ? faces : each)),
      worths: entered.racks.map((_, at) => (at === seat ? worth : (entered.worths[at] ?? 0))),
    });
  }
  function save() {
    const objection = say(study.troubleWithRacks(resultOf(entered)));
    if (objection) return setTrouble(objection);
    const rounds = [...sheet.rounds.slice(0, round), entered, ...sheet.rounds.slice(round + 1)];
    keepSheet({ ...sheet, rounds, playedAt: isFinished(sheet) ? sheet.playedAt : now() });
    onClose();
  }
  const last = seat === sheet.seats.length - 1;
  const footer = (
    <>
      {trouble && (
        <p class="alarm" role="alert">
          {trouble}
        </p>
      )}
      <div class="buttons">
        {!last && <Button primary label={t("action.next")} onClick={() => setSeat(seat + 1)} />}
        <Button primary={last} label={t("real.score_round")} onClick={save} />
      </div>
    </>
  );
  return (
    <Panel broad title={t("real.racks_of", { round: round + 1 })} onClose={onClose} footer={footer}>
      <Choice
        label={t("lobby.players")}
        choices={sheet.seats.map(({ name }, at) => `${name} · ${worthOf(at)}`)}
        chosen={seat}
        onChoose={setSeat}
      />
      <div class="on-felt rack-entry">
        {rack.length === 0 && <small>{t("real.enter_rack", { name: sheet.seats[seat]?.name ?? "" })}</small>}
        <EnteredTiles faces={rack} onChange={(faces) => enter(faces, 0)} />
      </div>
      <TilePicker onPick={(face) => enter([...rack, face], 0)} />
      <label class="stepper">
        <span>{t("real.or_total")}</span>
        <input
          type="text"
          inputMode="numeric"
          maxLength={4}
          value={total || ""}
          onInput={({ currentTarget }) => enter([], Number(currentTarget.value.replace(/\D/g, "")))}
        />
      </label>
    </Panel>
  );
}
