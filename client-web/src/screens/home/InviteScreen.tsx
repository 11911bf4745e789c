import { useEffect, useState } from "preact/hooks";
import { type Invitation, Way } from "../../../generated/core";
import { AppLink } from "../../controls/AppLink";
import { Avatar } from "../../controls/Avatar";
import { Button } from "../../controls/Button";
import { useAnswer } from "../../controls/useAnswer";
import { core } from "../../core/core";
import { isRefusal, Refusal } from "../../platform/network/refusal";
import { goBackTo, goingBack } from "../../state/arrival";
import { session, showHome, welcome } from "../../state/connection";
import { player } from "../../state/players";
import { enter } from "../../state/rooms";
import { screen } from "../../state/screens";
import { report } from "../../state/trouble";
import { say, t } from "../../state/words";
import { InviteTrouble } from "./InviteTrouble";
import { Logo } from "./Logo";
import { NameForm } from "./NameForm";
import { SwitchPlayer } from "./SwitchPlayer";

function AskingForSeat({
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
  useEffect(() => {
    session
      .await((then) => core.askForSeat(code, seat, then))
      .catch(report)
      .finally(onEnded);
    return () => session.run(core.withdraw);
  }, [code, seat]);
  return (
    <>
      <p class="card" role="status">
        {say(core.waitingWords(computer))}
      </p>
      <Button label={t("action.cancel")} onClick={onEnded} />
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
    return core.invitation(preview);
  });
  // A match against the computer has no preview, and its player is on the way back to it.
  const trouble = goingBack.value && welcome.value?.rooms.includes(code) ? undefined : previewTrouble;
  // Also where the first attempt has failed, or the player has typed the code of their own room.
  useEffect(() => {
    if (welcome.value?.rooms.includes(code)) goBackTo(code).catch(report);
  }, [welcome.value]);
  const noSeat = invitation ? say(invitation.noSeat) : "";

  async function comeIn(way: Way) {
    try {
      await enter(code, way, invitation !== undefined);
    } catch (failure) {
      askAgain();
      // The screen is about to say so, with what can be done instead.
      const hasOtherWays = failure instanceof Refusal && failure.error && core.leavesOtherWays(failure.error);
      if (!hasOtherWays && !isRefusal(failure, "no_such_room")) throw failure;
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
        <AskingForSeat code={code} seat={claimed} computer={invitation?.seats[claimed]?.away === false} onEnded={end} />
      );
    }
    return (
      <NameForm onNamed={() => comeIn(Way.sit)}>
        {(named) => (
          <>
            {noSeat ? <p role="status">{noSeat}</p> : <Button primary submits label={t("join.sit")} />}
            {invitation?.claims.map(({ seat, label }, at) => (
              <Button key={seat} primary={at === 0} label={say(label)} onClick={named(async () => setClaimed(seat))} />
            ))}
            <div class="buttons">
              {invitation?.mayWatch !== false && (
                <Button label={t("join.watch")} onClick={named(() => comeIn(Way.watch))} />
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
