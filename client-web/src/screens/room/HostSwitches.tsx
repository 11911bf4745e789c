import { Toggle } from "../../controls/Form";
import { act, core } from "../../core/core";
import { changeSetting, setting } from "../../platform/storage";
import { room } from "../../state/room-views";
import { t } from "../../state/words";

export function HostSwitches() {
  const { hosting, solo, onDevice, hintsAllowed, spectatorsAllowed } = room.value;
  return (
    <>
      <Toggle
        label={t("lobby.allow_hints")}
        on={hintsAllowed}
        disabled={!hosting}
        onSwitch={(on) => act(() => core.allowHints(on))}
      />
      {onDevice && (
        <Toggle
          label={t("own.quick")}
          on={setting("quick_computer") === "true"}
          onSwitch={(on) => changeSetting("quick_computer", String(on))}
        />
      )}
      {!solo && (
        <Toggle
          label={t("lobby.allow_spectators")}
          on={spectatorsAllowed}
          disabled={!hosting}
          onSwitch={(on) => act(() => core.allowSpectators(on))}
        />
      )}
    </>
  );
}
