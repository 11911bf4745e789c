import type { ChoiceRow } from "../../../generated/core";
import { Choice } from "../../controls/Form";
import { core } from "../../core/core";
import { changeSetting } from "../../platform/storage";
import { say } from "../../state/words";

export function ChoiceSetting({ row, Heading = "h3" }: { row: ChoiceRow; Heading?: "h2" | "h3" }) {
  return (
    <>
      <Heading class="small-heading">{say(row.title)}</Heading>
      <Choice
        label={say(row.title)}
        choices={row.names.map(say)}
        chosen={row.chosen}
        onChoose={(index) => changeSetting(row.key, row.values[index] ?? "")}
      />
    </>
  );
}

export function CsvSetting() {
  return <ChoiceSetting row={core.csvChoice()} Heading="h2" />;
}
