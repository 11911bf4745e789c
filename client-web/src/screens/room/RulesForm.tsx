// The rules of a room or of a club, each explained in a sentence.

import { useState } from "preact/hooks";
import type { Form as FormId, OptionRow, RulesStatus } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { Choice, Field, Form } from "../../controls/Form";
import { act, core } from "../../core/core";
import { say, t } from "../../state/words";

interface Props {
  form: FormId;
  rules: RulesStatus;
}

export function NamedRules({ form, rules }: Props) {
  return (
    <div class="named-rules">
      {rules.named.map(({ row, title, line, chosen }) => (
        <Button
          key={row}
          chosen={chosen}
          label={say(title)}
          detail={say(line)}
          onClick={() => act(() => core.chooseRules(form, row))}
        />
      ))}
    </div>
  );
}

function Setting({ form, option }: { form: FormId; option: OptionRow }) {
  const name = say(option.title);
  const set = (value: number) => act(() => core.setOption(form, option.name, value));
  const step = (direction: number) => () => act(() => core.stepOption(form, option.name, direction));
  if (option.choices.length > 0)
    return <Choice label={name} choices={option.choices.map(say)} chosen={option.value} onChoose={set} />;
  return (
    <div class="stepper">
      <Button
        icon="minus"
        iconOnly
        label={t("control.less", { name })}
        disabled={option.value <= option.lowest}
        onClick={step(-1)}
      />
      <input
        type="number"
        inputMode="numeric"
        aria-label={name}
        min={option.lowest}
        max={option.highest}
        value={option.value}
        onChange={({ currentTarget: field }) => {
          if (field.value !== "") set(Math.min(field.valueAsNumber, option.highest));
          field.value = String(core.rules(form).options.find((each) => each.name === option.name)?.value);
        }}
      />
      <Button
        icon="plus"
        iconOnly
        label={t("control.more", { name })}
        disabled={option.value >= option.highest}
        onClick={step(1)}
      />
    </div>
  );
}

function Saving({ form, rules }: Props) {
  const [name, setName] = useState("");
  const own = rules.named.find((row) => row.own && row.chosen);
  if (own)
    return (
      <Button
        label={t("house.delete", { name: say(own.title) })}
        onClick={() => act(() => core.forgetRules(form, own.row))}
      />
    );
  if (!rules.unnamed) return <p class="quiet">{t("house.name_hint")}</p>;
  return (
    <Form class="inline" onSubmit={() => act(() => core.saveRules(form, name.trim()))}>
      <Field label={t("house.name")} value={name} onInput={setName} longest={24} required />
      <Button submits label={t("house.save")} />
    </Form>
  );
}

export function RuleOptions({ form, rules, editable }: Props & { editable: boolean }) {
  return (
    <>
      {rules.options.map((option) => (
        <div key={option.name} class="option">
          <p class="label">
            <b>{say(option.title)}</b>
            <small>{say(option.sentence)}</small>
          </p>
          {editable && <Setting form={form} option={option} />}
        </div>
      ))}
      {editable && <Saving form={form} rules={rules} />}
    </>
  );
}
