import type { MessageId } from "../../../generated/catalogues";
import { Button } from "../../controls/Button";
import { t } from "../../state/words";
import { asking, listOf, when } from "./orders";
import { Search } from "./Search";

const phases: Record<string, MessageId> = {
  lobby: "op.room_lobby",
  match: "op.room_match",
  finished: "op.room_finished",
};

export function Rooms() {
  return (
    <Search order="findRooms">
      {({ rooms }, askAgain) =>
        rooms.map(({ code, phase, changedAt, names }) => (
          <section key={code} class="card row wraps" aria-label={code}>
            <p class="label">
              <b>{listOf(names.map((name) => name || t("player.computer"))) || code}</b>
              <small>{[code, t(phases[phase] ?? "op.room_damaged"), when(changedAt)].join(" · ")}</small>
            </p>
            <Button
              label={t("op.close_room")}
              onClick={asking(
                t("op.close_room_warning", { code }),
                t("op.close_room"),
                { case: "closeRoom", value: code },
                askAgain,
              )}
            />
          </section>
        ))
      }
    </Search>
  );
}
