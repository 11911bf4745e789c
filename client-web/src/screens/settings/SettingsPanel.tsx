import { useState } from "preact/hooks";
import { catalogues } from "../../../generated/catalogues";
import { Button } from "../../controls/Button";
import { Field, Toggle } from "../../controls/Form";
import { Panel, type PanelProps } from "../../controls/Panel";
import { core } from "../../core/core";
import { hasSilentSwitch } from "../../platform/alerts";
import { standalone } from "../../platform/site";
import { changeSetting, setting } from "../../platform/storage";
import { player, rename } from "../../state/players";
import { panel } from "../../state/screens";
import { say, t } from "../../state/words";
import { ChoiceSetting } from "./ChoiceSetting";
import { LookPicker } from "./LookPicker";

function Language() {
  const tags = ["", ...core.offeredLanguages(catalogues.map(({ tag }) => tag))];
  return (
    <label class="field">
      {t("settings.language")}
      <select value={setting("language")} onChange={(event) => changeSetting("language", event.currentTarget.value)}>
        {tags.map((tag) => (
          <option key={tag} value={tag} lang={tag}>
            {catalogues.find((each) => each.tag === tag)?.name ?? t("settings.system_language")}
          </option>
        ))}
      </select>
    </label>
  );
}

export function SettingsPanel({ onClose }: PanelProps) {
  const [name, setName] = useState(player.value?.name ?? "");
  const close = () => {
    if (name.trim() !== "" && name.trim() !== player.value?.name) rename(name.trim());
    onClose();
  };
  const goOn = (next: "devices" | "notifications") => () => {
    close();
    panel.value = next;
  };
  return (
    <Panel title={t("settings.title")} onClose={close}>
      <Language />
      {player.value && <Field label={t("settings.name_note")} value={name} onInput={setName} longest={24} />}
      <LookPicker />
      {core.choiceSettings().map((row) => (
        <ChoiceSetting key={row.key} row={row} />
      ))}
      {core.switches().map(({ key, title, on }) => (
        <Toggle key={key} label={say(title)} on={on} onSwitch={(next) => changeSetting(key, String(next))} />
      ))}
      {hasSilentSwitch && (
        <Toggle
          label={t("settings.sound_when_silent")}
          on={setting("sound_when_silent") === "true"}
          onSwitch={(on) => changeSetting("sound_when_silent", String(on))}
        />
      )}
      {player.value && !standalone && <Button label={t("notify.title")} onClick={goOn("notifications")} />}
      {player.value && !standalone && <Button label={t("transfer.title")} onClick={goOn("devices")} />}
    </Panel>
  );
}
