import type { ComponentType } from "preact";
import type { MessageId } from "../../../generated/catalogues";
import { Button } from "../../controls/Button";
import { Page } from "../../controls/Page";
import { showHome } from "../../state/connection";
import { type OperatorPart, screen } from "../../state/screens";
import { t } from "../../state/words";
import { Operators, Password } from "./Access";
import { Clubs } from "./Clubs";
import { People } from "./People";
import { Rooms } from "./Rooms";
import { Status } from "./Status";

const parts: Record<OperatorPart, { icon: string; title: MessageId; detail: MessageId; Body: ComponentType }> = {
  people: { icon: "people", title: "op.people", detail: "op.people_detail", Body: People },
  rooms: { icon: "door", title: "op.rooms", detail: "op.rooms_detail", Body: Rooms },
  clubs: { icon: "crown", title: "op.clubs", detail: "op.clubs_detail", Body: Clubs },
  password: { icon: "key", title: "op.password", detail: "op.password_detail", Body: Password },
  operators: { icon: "tablet", title: "op.operators", detail: "op.operators_detail", Body: Operators },
};

export function OperatorScreen({ part }: { part: OperatorPart | undefined }) {
  if (part) {
    const { title, Body } = parts[part];
    return (
      <Page key={part} title={t(title)} onBack={() => (screen.value = { name: "operator" })}>
        <Body />
      </Page>
    );
  }
  return (
    <Page title={t("op.title")} onBack={showHome}>
      <Status />
      {Object.entries(parts).map(([name, { icon, title, detail }]) => (
        <Button
          key={name}
          icon={icon}
          label={t(title)}
          detail={t(detail)}
          onClick={() => (screen.value = { name: "operator", part: name as OperatorPart })}
        />
      ))}
    </Page>
  );
}
