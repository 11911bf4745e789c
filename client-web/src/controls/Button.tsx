import { useState } from "preact/hooks";
import { report } from "../state/trouble";
import { Drawing } from "./Drawing";

interface Props {
  label: string;
  /** While a promise that it gives is pending, the button waits. A failure is reported. */
  onClick?: () => unknown;
  /** The one that the player most likely wants. */
  primary?: boolean;
  /** A second, quieter line. */
  detail?: string;
  /** For screen readers alone. */
  description?: string;
  icon?: string;
  /** The label is then only for screen readers. */
  iconOnly?: boolean;
  disabled?: boolean;
  /** For one of several. */
  chosen?: boolean;
  submits?: boolean;
  badge?: number;
  /** A hand shows a beginner that this is the one to press. */
  pointed?: boolean;
  class?: string;
}

/** Runs what a press has asked for, once at a time. */
export function useErrand(): [boolean, (errand: () => unknown) => void] {
  const [busy, setBusy] = useState(false);
  const run = (errand: () => unknown) => {
    const result = busy ? undefined : errand();
    if (!(result instanceof Promise)) return;
    setBusy(true);
    result.catch(report).finally(() => setBusy(false));
  };
  return [busy, run];
}

export function Button({
  label,
  onClick,
  primary,
  detail,
  description,
  icon,
  iconOnly,
  disabled,
  chosen,
  submits,
  badge,
  pointed,
  class: extra,
}: Props) {
  const [busy, run] = useErrand();
  return (
    <button
      type={submits ? "submit" : "button"}
      class={["button", primary && "primary", detail !== undefined && "detailed", iconOnly && "square", extra]
        .filter(Boolean)
        .join(" ")}
      disabled={disabled}
      aria-label={icon && !detail ? label : undefined}
      aria-description={[detail, description, badge].filter(Boolean).join(" · ") || undefined}
      aria-pressed={chosen}
      aria-busy={busy}
      title={iconOnly ? label : undefined}
      onClick={onClick && (() => run(onClick))}
    >
      {icon && <Drawing name={icon} />}
      {!iconOnly && (
        <span class="label">
          {label}
          {detail && <small aria-hidden="true">{detail}</small>}
        </span>
      )}
      {badge ? <span class="badge" data-count={badge} aria-hidden="true" /> : null}
      {pointed && (
        <span class="pointing">
          <Drawing name="hand" />
        </span>
      )}
    </button>
  );
}
