import { useEffect, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Logo } from "../../controls/Logo";
import { useAnswer } from "../../controls/useAnswer";
import { isRefusal } from "../../platform/network/refusal";
import { enterClub, showClub } from "../../state/clubs";
import { session, showHome, welcome } from "../../state/connection";
import { player } from "../../state/players";
import { t } from "../../state/words";
import { InviteTrouble } from "./InviteTrouble";
import { NameForm } from "./NameForm";
import { SwitchPlayer } from "./SwitchPlayer";

/** A member goes straight on to the club's page. */
export function ClubInviteScreen({ token }: { token: string }) {
  const {
    value: club,
    trouble,
    askAgain,
  } = useAnswer(async () => (await session.peek({ case: "clubToken", value: token })).club);
  const [hasNamesake, setHasNamesake] = useState(false);
  const member = club && welcome.value?.clubs.some(({ id }) => id === club.id);
  useEffect(() => setHasNamesake(false), [player.value?.slot]);
  useEffect(() => void (member && showClub(club.id)), [member]);

  async function join(samePerson?: boolean) {
    try {
      await enterClub({ case: "join", value: { token, samePerson } });
    } catch (failure) {
      if (!isRefusal(failure, "name_in_club")) throw failure;
      setHasNamesake(true);
    }
  }

  function choices() {
    if (trouble) return <InviteTrouble trouble={trouble} onRetry={askAgain} />;
    if (!hasNamesake)
      return <NameForm onNamed={() => join()}>{() => <Button primary submits label={t("club.join")} />}</NameForm>;
    return (
      <>
        <p class="card" role="status">
          {t("club.namesake", { name: player.value?.name ?? "" })}
        </p>
        <Button primary label={t("club.same_person")} onClick={() => join(true)} />
        <Button label={t("club.someone_else")} onClick={() => join(false)} />
      </>
    );
  }

  return (
    <main class="front">
      <div class="greeting">
        <Logo />
        <h1>
          {club
            ? t("club.invite_heading", { name: club.name })
            : t(trouble ? "notice.failed" : "invite.heading_unknown")}
        </h1>
        <SwitchPlayer />
        {!trouble && <p class="quiet company">{t("club.privacy")}</p>}
      </div>
      <div class="stack">
        {choices()}
        {!trouble && player.value && <Button class="quiet" label={t("menu.to_home")} onClick={showHome} />}
      </div>
    </main>
  );
}
