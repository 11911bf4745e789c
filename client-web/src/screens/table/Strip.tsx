import type { ComponentChildren } from "preact";
import type { DraftStatus } from "../../../generated/core";
import { t } from "../../state/words";

interface Props {
  prompt: string;
  /** A second, quieter line. */
  news?: string;
  draft: DraftStatus;
  /** At the far end, unless the prompt needs the room. */
  children?: ComponentChildren;
}

export function Strip({ prompt, news, draft, children }: Props) {
  const { editable, legal, touched, openingWorth: worth, openingTarget: target } = draft;
  const tone = !editable ? "" : legal ? "good" : touched ? "alarm" : "accent";
  // A very long name with no space in it takes a line or two by itself.
  const length = prompt.length > 90 || /\S{18}/.test(prompt) ? "longest" : prompt.length > 56 ? "long" : "";
  return (
    <>
      <p class={`prompt ${length}`} role="status">
        <b class={tone}>{prompt}</b>
        {news && <small> {news}</small>}
      </p>
      {target > 0 && touched && (
        <p class="opening">
          {t("board.opening", { worth, target })}
          <i style={{ width: `${Math.min(100, (100 * worth) / target)}%` }} />
        </p>
      )}
      {children}
    </>
  );
}
