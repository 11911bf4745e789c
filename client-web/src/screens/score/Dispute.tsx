import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Choice, Toggle } from "../../controls/Form";
import { Panel, type PanelProps } from "../../controls/Panel";
import { study } from "../../core/core";
import type { Rules } from "../../platform/network/messages";
import { say, t } from "../../state/words";
import { EnteredTiles, TilePicker } from "./TilePicker";

/** A new tile goes into the set that is chosen. */
function Sets({
  sets,
  chosen,
  onChange,
}: {
  sets: number[][];
  chosen: number;
  onChange: (sets: number[][], chosen: number) => void;
}) {
  return (
    <div class="on-felt laid-out">
      {sets.map((set, at) => (
        <div key={at} class={at === chosen ? "chosen" : ""}>
          <EnteredTiles
            faces={set}
            onChange={(faces) =>
              onChange(
                sets.map((each, other) => (other === at ? faces : each)),
                at,
              )
            }
          />
          <Button
            icon="plus"
            iconOnly
            chosen={at === chosen}
            label={t("real.add_to_set", { number: at + 1 })}
            onClick={() => onChange(sets, at)}
          />
        </div>
      ))}
      <Button
        label={t("board.new_set")}
        disabled={sets.some((set) => set.length === 0)}
        onClick={() => onChange([...sets, []], sets.length)}
      />
    </div>
  );
}

const parts = ["real.one_set", "real.before", "real.after"] as const;

export function DisputePanel({ rules, onClose }: PanelProps & { rules: Rules }) {
  const [part, setPart] = useState(0);
  const [tables, setTables] = useState<number[][][]>([[[]], [[]], [[]]]);
  const [chosen, setChosen] = useState(0);
  const [opened, setOpened] = useState(true);
  const [[set = []] = [], before = [], after = []] = tables;
  const sets = tables[part] ?? [];
  function change(next: number[][], at: number) {
    setTables(tables.map((each, other) => (other === part ? next : each)));
    setChosen(at);
  }
  function show(next: number) {
    // Most of a table stays as it was.
    if (next === 2 && after.flat().length === 0) setTables([[set], before, before]);
    setPart(next);
    setChosen(0);
  }
  const { allowed, verdict, rule } =
    part === 0 ? study.rulingOnSet(rules, set) : study.rulingOnTurn(rules, opened, before, part === 2 ? after : []);
  const prompt = t((["real.lay_set", "real.lay_before", "real.lay_after"] as const)[part] ?? "real.lay_set");
  const footer = (
    <>
      <div class="ruling scrolls" role="status">
        <b class={say(verdict) && (allowed ? "good" : "alarm")}>
          {say(verdict) ? `${allowed ? "✓" : "✗"} ${say(verdict)}` : prompt}
        </b>{" "}
        <small class="quiet">{say(rule)}</small>
      </div>
      <TilePicker
        onPick={(face) =>
          change(
            sets.map((each, at) => (at === chosen ? [...each, face] : each)),
            chosen,
          )
        }
      />
    </>
  );
  return (
    <Panel broad title={t("real.dispute")} onClose={onClose} footer={footer}>
      <Choice label={t("real.dispute")} choices={parts.map((id) => t(id))} chosen={part} onChoose={show} />
      {part === 0 ? (
        <div class="on-felt rack-entry">
          <EnteredTiles faces={set} onChange={(faces) => change([faces], 0)} />
        </div>
      ) : (
        <Sets sets={sets} chosen={chosen} onChange={change} />
      )}
      {part === 2 && <Toggle label={t("real.had_opened")} on={opened} onSwitch={setOpened} />}
    </Panel>
  );
}
