import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { DraftStatus } from "../../../generated/core";
import { t } from "../../state/words";

interface Props {
  prompt: string;
  /** Quieter sentences, of which the last matters most. */
  news?: string[];
  draft: DraftStatus;
  /** At the far end. */
  children?: ComponentChildren;
}

/** Leaves out whole sentences of news, and then the facts, until the prompt fits. A longer one rises over the felt. */
function fit(prompt: HTMLElement): void {
  const strip = prompt.parentElement as HTMLElement;
  const spare = [...strip.querySelectorAll<HTMLElement>(".prompt small, .facts")];
  for (const each of spare) each.hidden = false;
  for (const each of spare) each.hidden = prompt.offsetHeight > strip.offsetHeight + 1;
  prompt.classList.toggle("risen", prompt.offsetHeight > strip.offsetHeight + 1);
}

export function Strip({ prompt, news = [], draft, children }: Props) {
  const { editable, legal, touched, guided, openingWorth: worth, openingTarget: target } = draft;
  const tone = !editable ? "" : legal ? "good" : touched && !guided ? "alarm" : "accent";
  const element = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const refit = () => element.current && fit(element.current);
    const observer = new ResizeObserver(refit);
    observer.observe(element.current?.parentElement as HTMLElement);
    refit();
    return () => observer.disconnect();
  }, [prompt, news.join(), touched]);
  return (
    <>
      <p ref={element} class="prompt" role="status">
        <b class={tone}>{prompt}</b>
        {news.map((sentence, at) => (
          <small key={at}> {sentence}</small>
        ))}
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
