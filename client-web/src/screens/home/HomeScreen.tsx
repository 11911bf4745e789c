import { Button } from "../../controls/Button";
import { Logo } from "../../controls/Logo";
import { Retry } from "../../controls/Retry";
import { useAnswer } from "../../controls/useAnswer";
import { core } from "../../core/core";
import { standalone } from "../../platform/site";
import { ownKey, storage } from "../../platform/storage";
import { useToday } from "../../platform/today";
import { showClub } from "../../state/clubs";
import { session, unreachable, welcome } from "../../state/connection";
import { loadCore } from "../../state/loading";
import { player } from "../../state/players";
import { makeOwnTable, makeRoom } from "../../state/rooms";
import { panel, type Screen, screen } from "../../state/screens";
import { say, t } from "../../state/words";
import { Agenda } from "./Agenda";
import { NameForm } from "./NameForm";
import { OwnMatches } from "./OwnMatches";
import { SwitchPlayer } from "./SwitchPlayer";

export const show = (next: Screen) => () => {
  screen.value = next;
};

export const open = (next: typeof panel.value) => () => {
  panel.value = next;
};

const showPuzzle = show({ name: "puzzle", back: { name: "home" } });

function Links() {
  return (
    <div class="buttons links">
      <Button label={t("home.learn")} onClick={show({ name: "tutorial" })} />
      {!player.value && <Button label={t("puzzle.title")} onClick={showPuzzle} />}
      <Button label={t("rules.title")} onClick={open("rules")} />
      <Button label={t("settings.title")} onClick={open("settings")} />
    </div>
  );
}

/** Why the server cannot say what the player has there. */
function Trouble() {
  const { trouble, askAgain } = useAnswer(
    () => session.ask({ case: "ping", value: {} }),
    [welcome.value === undefined, unreachable.value],
  );
  return <Retry trouble={trouble && `${trouble} ${t("trouble.meanwhile")}`} onRetry={askAgain} />;
}

function PuzzleButton() {
  const day = useToday();
  const { value: news } = useAnswer(async () => {
    if (!storage.get(ownKey("puzzle/solved"))) return undefined;
    await loadCore();
    return core.puzzleTeaser(day);
  }, [welcome.value, day]);
  return (
    <Button icon="hint" label={t("puzzle.title")} detail={news ? say(news) : t("puzzle.teaser")} onClick={showPuzzle} />
  );
}

function Ways() {
  const { mayHost, operates, rooms, clubs = [] } = welcome.value ?? {};
  return (
    <>
      {!standalone && <Trouble />}
      {welcome.value && <Agenda />}
      <OwnMatches />
      {clubs.map((club) => (
        <Button
          key={club.id}
          primary={core.turnsDue() === 0}
          icon="crown"
          label={club.name}
          detail={say(core.standingWords(club))}
          onClick={() => showClub(club.id)}
        />
      ))}
      <div class="ways">
        <Button
          primary={!rooms?.length && clubs.length === 0}
          icon="robot1"
          label={t("home.play_computer")}
          detail={t("home.play_computer_detail")}
          onClick={() => makeOwnTable([player.value?.name ?? ""])}
        />
        {mayHost && (
          <Button icon="people" label={t("home.host")} detail={t("home.host_detail")} onClick={() => makeRoom()} />
        )}
        <Button
          icon="door"
          label={t(standalone ? "friends.title" : "home.join")}
          detail={t(standalone ? "friends.detail" : "home.join_detail")}
          onClick={show({ name: "join" })}
        />
        <Button
          icon="clock"
          label={t("history.title")}
          detail={t("home.history_detail")}
          onClick={show({ name: "history" })}
        />
        <PuzzleButton />
        <Button icon="tablet" label={t("pass.title")} detail={t("pass.detail")} onClick={show({ name: "pass" })} />
        <Button icon="pencil" label={t("real.title")} detail={t("real.detail")} onClick={show({ name: "score" })} />
        {mayHost && (
          <Button icon="crown" label={t("club.start")} detail={t("club.start_detail")} onClick={open("newClub")} />
        )}
        {operates && (
          <Button icon="key" label={t("op.title")} detail={t("op.detail")} onClick={show({ name: "operator" })} />
        )}
        {mayHost === false && (
          <Button icon="people" label={t("hosting.title")} detail={t("hosting.detail")} onClick={open("hosting")} />
        )}
      </div>
    </>
  );
}

export function HomeScreen() {
  const name = player.value?.name;
  return (
    <main class="front">
      <div class="greeting">
        <Logo />
        <h1>{name ? t("home.hello", { name }) : t("home.ask_name")}</h1>
        <SwitchPlayer />
      </div>
      <div class="stack">
        {name ? <Ways /> : <NameForm>{() => <Button primary submits label={t("home.continue")} />}</NameForm>}
        <Links />
      </div>
    </main>
  );
}
