import { useEffect, useState } from "preact/hooks";
import type { Action, Invitation } from "../../../generated/core";
import { AppLink } from "../../controls/AppLink";
import { Avatar } from "../../controls/Avatar";
import { Button } from "../../controls/Button";
import { useAnswer } from "../../controls/useAnswer";
import { core } from "../../core/core";
import { Refusal } from "../../platform/network/refusal";
import { goBackTo, goingBack } from "../../state/arrival";
import { session, showHome, welcome } from "../../state/connection";
import { loadCore } from "../../state/loading";
import { player } from "../../state/players";
import { returnTo, sitDown, watch } from "../../state/rooms";
import { screen } from "../../state/screens";
import { report } from "../../state/trouble";
import { say, t } from "../../state/words";
import { InviteTrouble } from "./InviteTrouble";
import { Logo } from "./Logo";
import { NameForm } from "./NameForm";
import { SwitchPlayer } from "./SwitchPlayer";

/** Asks for the seat again and again, until it has been given or refused. A sleep or a restart then loses nothing. */
function Claiming({
  code,
  seat,
  computer,
  onEnded,
}: {
  code: string;
  seat: number;
  computer: boolean;
  onEnded: () => void;
}) {
  const withdraw = () => {
    session.ask({ case: "claimSeat", value: { code, seat, withdrawn: true } }).catch(() => {});
    onEnded();
  };
  useEffect(() => {
    let wanted = true;
    const outage = ["offline", "unreachable", "socket_blocked"];
    const ignoring = (codes: string[]) => (failure: unknown) =>
      failure instanceof Refusal && codes.includes(failure.code) ? undefined : Promise.reject(failure);
    (async () => {
      while (wanted && screen.peek().name === "invite") {
        await session.ask({ case: "claimSeat", value: { code, seat } }).catch(ignoring(outage));
        await new Promise((resolve) => setTimeout(resolve, 1000));
        if (wanted) await returnTo(code).catch(ignoring([...outage, "no_such_room"]));
      }
    })()
      .catch(report)
      .finally(onEnded);
    return () => {
      wanted = false;
    };
  }, [code, seat]);
  return (
    <>
      <p class="card" role="status">
        {t(computer ? "claim.waiting_computer" : "claim.waiting")}
      </p>
      <Button label={t("action.cancel")} onClick={withdraw} />
    </>
  );
}

function Company({ invitation }: { invitation: Invitation }) {
  return (
    <>
      <div class="faces" role="img" aria-label={invitation.seats.map((seat) => say(seat.name)).join(", ")}>
        {invitation.seats.map((seat) => (
          <Avatar key={seat.seat} {...seat} name={say(seat.name)} />
        ))}
      </div>
      <p class="quiet">{say(invitation.rules)}</p>
      {say(invitation.clubNote) && <p>{say(invitation.clubNote)}</p>}
    </>
  );
}

export function InviteScreen({ code }: { code: string }) {
  const [claimed, setClaimed] = useState<number>();
  const {
    value: invitation,
    trouble: previewTrouble,
    askAgain,
  } = useAnswer(async () => {
    const preview = await session.peek({ case: "room", value: code.slice(0, 40) });
    await loadCore();
    return core.invitation(preview);
  });
  // A match against the computer has no preview, and its player is on the way back to it.
  const trouble = goingBack.value && welcome.value?.rooms.includes(code) ? undefined : previewTrouble;
  // Also where the first attempt has failed, or the player has typed the code of their own room.
  useEffect(() => {
    if (welcome.value?.rooms.includes(code)) goBackTo(code).catch(report);
  }, [welcome.value]);
  const noSeat = invitation ? say(invitation.noSeat) : "";
  const claims: Action[] = invitation?.seats.flatMap((seat) => seat.actions) ?? [];

  async function comeIn(enter: typeof sitDown) {
    try {
      await enter(code, invitation !== undefined);
    } catch (failure) {
      askAgain();
      // The screen is about to say so, with what can be done instead.
      if (
        !(
          failure instanceof Refusal &&
          ["match_begun", "room_full", "no_such_room", "club_table"].includes(failure.code)
        )
      )
        throw failure;
    }
  }

  function choices() {
    if (trouble) return <InviteTrouble trouble={trouble} onRetry={askAgain} />;
    if (claimed !== undefined) {
      const end = () => {
        setClaimed(undefined);
        askAgain();
      };
      return (
        <Claiming code={code} seat={claimed} computer={invitation?.seats[claimed]?.away === false} onEnded={end} />
      );
    }
    return (
      <NameForm onNamed={() => comeIn(sitDown)}>
        {(named) => (
          <>
            {noSeat ? <p role="status">{noSeat}</p> : <Button primary submits label={t("join.sit")} />}
            {claims.map(({ seat, label }, at) => (
              <Button key={seat} primary={at === 0} label={say(label)} onClick={named(async () => setClaimed(seat))} />
            ))}
            <div class="buttons">
              {invitation?.mayWatch !== false && (
                <Button label={t("join.watch")} onClick={named(() => comeIn(watch))} />
              )}
              {noSeat ? (
                <Button label={t("action.retry")} onClick={askAgain} />
              ) : (
                <Button label={t("home.learn")} onClick={() => (screen.value = { name: "tutorial" })} />
              )}
            </div>
          </>
        )}
      </NameForm>
    );
  }

  return (
    <main class="front">
      <div class="greeting">
        <Logo />
        <h1>{invitation ? say(invitation.heading) : t(trouble ? "notice.failed" : "invite.heading_unknown")}</h1>
        {claimed === undefined && <SwitchPlayer />}
        <div class="company">{invitation && <Company invitation={invitation} />}</div>
      </div>
      <div class="stack">
        {choices()}
        {!trouble && <AppLink code={code} />}
        {!trouble && claimed === undefined && player.value && (
          <Button class="quiet" label={t("menu.to_home")} onClick={showHome} />
        )}
      </div>
    </main>
  );
}
