import type { ComponentChildren } from "preact";
import { useBack } from "../platform/back";
import { t } from "../state/words";
import { Button } from "./Button";

interface Props {
  title: string;
  onBack: () => void;
  backLabel?: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
  /** It stays in view, under the thumb. */
  footer?: ComponentChildren;
  /** On a large screen its children stand in two columns. */
  wide?: boolean;
}

export function Page({ title, onBack, backLabel, tools, children, footer, wide }: Props) {
  useBack(onBack);
  return (
    <main class={wide ? "page wide" : "page"}>
      <div class="heading">
        <Button icon="back" iconOnly label={backLabel ?? t("action.back")} onClick={onBack} />
        <h1>{title}</h1>
        {tools}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="stack scrolls" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="stack footer">{footer}</div>}
    </main>
  );
}
