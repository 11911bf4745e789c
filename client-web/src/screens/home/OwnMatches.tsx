import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { useAnswer } from "../../controls/useAnswer";
import { presentSlot } from "../../platform/storage";
import { returnTo } from "../../state/rooms";
import { locale, t } from "../../state/words";

/** The unfinished matches that run on this device. */
export function OwnMatches() {
  const slot = presentSlot.value;
  const [loaded, setLoaded] = useState<typeof import("../../state/own-matches")>();
  const { value: matches = [] } = useAnswer(async () => {
    const [store, module] = await Promise.all([
      import("../../platform/match-store"),
      import("../../state/own-matches"),
    ]);
    setLoaded(module);
    return store.matchesOf(slot, "playing");
  }, [slot, loaded?.ownRevision.value ?? 0]);
  if (matches.length === 0) return null;
  return (
    <section class="stack agenda" aria-label={t("own.heading")}>
      <h2 class="caption">{t("own.heading")}</h2>
      {matches.map(({ id, code, people, round, rounds }) => (
        <Button
          key={id}
          icon={people.length > 1 ? "tablet" : "play"}
          label={people.length > 1 ? new Intl.ListFormat(locale()).format(people) : t("own.go_on")}
          detail={t("table.round_of", { round, rounds })}
          onClick={() => returnTo(code)}
        />
      ))}
    </section>
  );
}
