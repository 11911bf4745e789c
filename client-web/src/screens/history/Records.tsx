import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Page } from "../../controls/Page";
import type { MatchSummary } from "../../platform/network/messages";
import { MatchPages } from "../../state/history";
import { openRecords } from "../../state/records";
import { type Screen, screen } from "../../state/screens";
import { report } from "../../state/trouble";
import { t } from "../../state/words";
import { MatchList } from "./MatchList";

function openFirst(files: FileList | null | undefined): void {
  if (files?.[0]) openRecords(files[0]).catch(report);
}

/** While it is on show, a file can also be dropped on the page. */
export function OpenRecord() {
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const take = (event: DragEvent) => {
      event.preventDefault();
      if (event.type === "drop") openFirst(event.dataTransfer?.files);
    };
    const events = ["dragover", "drop"] as const;
    for (const name of events) addEventListener(name, take);
    return () => {
      for (const name of events) removeEventListener(name, take);
    };
  }, []);
  return (
    <>
      <Button label={t("history.open_record")} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: field }) => {
          openFirst(field.files);
          field.value = "";
        }}
      />
    </>
  );
}

export function RecordsScreen({ file, matches, back }: { file: string; matches: MatchSummary[]; back: Screen }) {
  const makePages = () =>
    new MatchPages(
      async () => undefined,
      async () => matches,
    );
  return (
    <Page title={t("history.record_title")} onBack={() => (screen.value = back)}>
      <p class="quiet">{file}</p>
      <MatchList makePages={makePages} revision={matches} />
    </Page>
  );
}
