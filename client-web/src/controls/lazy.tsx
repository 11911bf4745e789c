import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadCore } from "../state/loading";
import { closePanel, roomPanel } from "../state/room-panels";
import { notice, panel, screen } from "../state/screens";
import { explain } from "../state/trouble";
import { t } from "../state/words";
import { Waiting } from "./Waiting";

/** A component whose code, like the core that it needs, is fetched when it is first shown. */
export function lazy<Module, Props extends object>(
  load: () => Promise<Module>,
  pick: (loaded: Module) => ComponentType<Props>,
) {
  let Loaded: ComponentType<Props> | undefined;
  return (props: Props) => {
    const [, redraw] = useState(false);
    useEffect(() => {
      if (Loaded) return;
      Promise.all([load(), loadCore()]).then(
        ([loaded]) => {
          Loaded = pick(loaded);
          redraw(true);
        },
        async (failure) => {
          if (panel.value) panel.value = undefined;
          else if (screen.value.name === "room" && roomPanel.value !== undefined) closePanel();
          else screen.value = { name: "home" };
          // A browser does not fetch a module again once that has failed.
          notice.value = {
            title: t("notice.failed"),
            text: await explain(failure),
            action: t("action.reload"),
            onAccepted: () => location.reload(),
          };
        },
      );
    }, []);
    return Loaded ? <Loaded {...props} /> : <Waiting />;
  };
}
