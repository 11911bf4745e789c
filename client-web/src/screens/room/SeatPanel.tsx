import { Phase } from "../../../generated/core";
import { Avatar } from "../../controls/Avatar";
import { Button } from "../../controls/Button";
import { Choice } from "../../controls/Form";
import { Panel } from "../../controls/Panel";
import { act, core } from "../../core/core";
import { closePanel } from "../../state/room-panels";
import { room } from "../../state/room-views";
import { say, t } from "../../state/words";
import { LookPicker } from "../settings/LookPicker";
import { perform } from "./Banner";

function LevelPicker({ seat, level }: { seat: number; level: number }) {
  const levels = core.levels();
  const chosen = levels[level];
  return (
    <>
      <Choice
        label={t("lobby.level")}
        choices={levels.map(({ label }) => say(label))}
        chosen={level}
        onChoose={(index) => act(() => core.setLevel(seat, index))}
      />
      {chosen && (
        <p class="level" role="status">
          <b>{say(chosen.name)}.</b> {say(chosen.sentence)}
        </p>
      )}
    </>
  );
}

export function SeatPanel({ seat: number }: { seat: number }) {
  const { seats, phase, hosting } = room.value;
  const seat = seats[number];
  if (!seat) return null;
  const lobby = phase === Phase.lobby;
  const facts = [
    say(seat.status),
    ...(lobby ? [] : [t("tile.count", { count: seat.tiles }), t("seat.points", { count: seat.total })]),
  ];
  return (
    <Panel title={say(seat.name)} onClose={closePanel}>
      <div class="row">
        <Avatar {...seat} />
        <p>{facts.filter(Boolean).join(" · ")}</p>
      </div>
      {seat.own && <LookPicker />}
      {seat.computer && lobby && hosting && <LevelPicker seat={number} level={seat.level} />}
      {seat.actions.map((action) => (
        <Button
          key={`${action.kind} ${action.name}`}
          label={say(action.label)}
          onClick={() => {
            if (!action.repeatable) closePanel();
            perform(action);
          }}
        />
      ))}
    </Panel>
  );
}
