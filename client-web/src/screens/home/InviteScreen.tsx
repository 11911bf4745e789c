import { useEffect, useState } from "preact/hooks";
import { type Action, type Invitation, type Text, Way } from "../../../generated/core";
import { AppLink } from "../../controls/AppLink";
import { Avatar } from "../../controls/Avatar";
import { Button } from "../../controls/Button";
import { Logo } from "../../controls/Logo";
import { useAnswer } from "../../controls/useAnswer";
import { core } from "../../core/core";
import type { Error as ServerError } from "../../platform/network/messages";
import { isRefusal, Refusal } from "../../platform/network/refusal";
import { goBackTo, goingBack } from "../../state/arrival";
import { session, showDismissal, showHome, welcome } from "../../state/connection";
import { player } from "../../state/players";
import { enter } from "../../state/rooms";
import { screen } from "../../state/screens";
import { report } from "../../state/trouble";
import { say, t } from "../../state/words";
import { InviteTrouble } from "./InviteTrouble";
import { type Named, NameForm } from "./NameForm";
import { SwitchPlayer } from "./SwitchPlayer";

function AskingForSeat({ code, claim, onEnded }: { code: string; claim: Action; onEnded: () => void }) {
  const [news, setNews] = useState<Text>();
  useEffect(() => {
    session
      .await((then) => core.askForSeat(code, claim, setNews, then))
      .catch(report)
      .finally(onEnded);
    return () => session.run(core.withdraw);
  }, [code, claim]);
  return (
    <>
      <p class="card" role="status">
        {news ? say(news) : t("phrase.one_moment")}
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
          <Avatar key={seat.seat} {...seat} />
        ))}
      </div>
      <p class="quiet">{say(invitation.rules)}</p>
      {say(invitation.clubNote) && <p>{say(invitation.clubNote)}</p>}
    </>
  );
}

export function InviteScreen({ code }: { code: string }) {
  const [claimed, setClaimed] = useState<Action>();
  const [refused, setRefused] = useState<{ name: string; error: ServerError }>();
  const {
    value: preview,
    trouble: previewTrouble,
    askAgain,
  } = useAnswer(() => session.peek({ case: "room", value: code.slice(0, 40) }));
  const invitationFor = (name: string) =>
    preview && core.invitation(preview, name, refused?.name === name ? refused.error : undefined);
  const invitation = invitationFor("");
  // A match against the computer has no preview, and its player is on the way back to it.
  const trouble = goingBack.value && welcome.value?.rooms.includes(code) ? undefined : previewTrouble;
  // Also where the first attempt has failed, or the player has typed the code of their own room.
  useEffect(() => {
    if (welcome.value?.rooms.includes(code)) goBackTo(code).catch(report);
  }, [welcome.value]);

  async function comeIn(way: Way, name: string) {
    try {
      await enter(code, way, preview !== undefined);
    } catch (failure) {
      askAgain();
      if (!(failure instanceof Refusal && failure.error)) throw failure;
      setRefused({ name, error: failure.error });
      if (core.dismissal(failure.error).way !== Way.none) return showDismissal(failure.error, code);
      // The screen is about to say so, with what can be done instead.
      if (!core.leavesOtherWays(failure.error) && !isRefusal(failure, "no_such_room")) throw failure;
    }
  }

  function ways(named: Named, name: string) {
    const { note, claims = [], way = Way.sit, wayLabel, mayWatch = true } = invitationFor(name) ?? {};
    return (
      <>
        {note && say(note) && <p role="status">{say(note)}</p>}
        {way === Way.sit && <Button primary submits label={t("join.sit")} />}
        {claims.map((claim, at) => (
          <Button
            key={claim.seat}
            primary={at === 0}
            label={say(claim.label)}
            onClick={named(async () => setClaimed(claim))}
          />
        ))}
        {way === Way.sitBesideNamesake && wayLabel && (
          <Button label={say(wayLabel)} onClick={named(() => comeIn(way, name))} />
        )}
        <div class="buttons">
          {mayWatch && <Button label={t("join.watch")} onClick={named(() => comeIn(Way.watch, name))} />}
          {way === Way.none ? (
            <Button label={t("action.retry")} onClick={askAgain} />
          ) : (
            <Button
              label={t("home.learn")}
              onClick={() => (screen.value = { name: "tutorial", back: { name: "invite", code } })}
            />
          )}
        </div>
      </>
    );
  }

  function choices() {
    if (trouble) return <InviteTrouble trouble={trouble} onRetry={askAgain} />;
    if (claimed !== undefined) {
      const end = () => {
        setClaimed(undefined);
        askAgain();
      };
      return <AskingForSeat code={code} claim={claimed} onEnded={end} />;
    }
    return <NameForm onNamed={(name) => comeIn(Way.sit, name)}>{ways}</NameForm>;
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
