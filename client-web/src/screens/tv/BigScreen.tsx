// A room for everyone on the sofa. It is a spectator like any other, with a player of its own.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Way } from "../../../generated/core";
import { core } from "../../core/core";
import { deviceKind } from "../../platform/device-kind";
import { isOutage, isRefusal } from "../../platform/network/refusal";
import { presentSlot } from "../../platform/storage";
import { useWakeLock } from "../../platform/wake-lock";
import { session, welcome } from "../../state/connection";
import { enter } from "../../state/rooms";
import { notice, screen } from "../../state/screens";
import { explain } from "../../state/trouble";
import { t } from "../../state/words";
import { CodeEntry } from "./CodeEntry";
import { RoomOnScreen } from "./RoomOnScreen";

function connect(): void {
  const look = { picture: 0, colour: 0 };
  const identity = {
    name: t("tv.name"),
    look,
    secret: "",
    cookieSlot: presentSlot.peek(),
    transferCode: "",
    known: false,
    keepsName: false,
    device: deviceKind(),
    follows: false,
  };
  session.run(() => core.switchPlayer(identity));
}

export function BigScreen() {
  const [wanted, setWanted] = useState({ code: location.pathname.slice("/tv/".length) });
  const [trouble, setTrouble] = useState("");
  useWakeLock();
  useLayoutEffect(() => {
    document.documentElement.dataset.afar = "";
    connect();
  }, []);
  // An outage keeps the code, and the next welcome tries it again.
  useEffect(() => {
    if (!wanted.code) return;
    notice.value = undefined;
    setTrouble("");
    enter(wanted.code, Way.watch, true).then(
      () => setWanted({ code: "" }),
      async (failure) => {
        if (isRefusal(failure, "cancelled")) return;
        if (!isOutage(failure)) setWanted({ code: "" });
        setTrouble(await explain(failure));
      },
    );
  }, [wanted, welcome.value]);
  if (screen.value.name === "room") return <RoomOnScreen />;
  return <CodeEntry trouble={notice.value?.text ?? trouble} onCode={(code) => setWanted({ code })} />;
}
