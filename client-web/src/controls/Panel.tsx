import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useBack } from "../platform/back";
import { t } from "../state/words";
import { Button } from "./Button";
import { Toast } from "./Toast";

export interface PanelProps {
  onClose: () => void;
}

interface Props extends PanelProps {
  title: string;
  children: ComponentChildren;
  /** It stays in view below what scrolls. */
  footer?: ComponentChildren;
  /** It asks something, and has its own buttons to close it. */
  alerting?: boolean;
  /** On a phone that is held sideways, it takes the whole width. */
  broad?: boolean;
}

/** Over the screen: from the bottom on a phone, and in the middle of anything larger. Back closes it. */
export function Panel({ title, onClose, children, footer, alerting, broad }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useBack(onClose, true);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    return () => shown?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="panel"
      role={alerting ? "alertdialog" : undefined}
      aria-label={title}
      onClose={() => dialog.current?.isConnected && onClose()}
      onPointerDown={(event) =>
        event.currentTarget.classList.toggle("outside", event.target === dialog.current && !alerting)
      }
      onPointerUp={(event) => event.currentTarget.classList.contains("outside") && setTimeout(onClose)}
    >
      <div class={broad ? "sheet broad" : "sheet"}>
        <div class="heading">
          <h2>{title}</h2>
          {!alerting && <Button icon="close" iconOnly label={t("action.close")} onClick={onClose} />}
        </div>
        <div class="stack scrolls" tabIndex={alerting ? undefined : 0}>
          {children}
        </div>
        {footer}
      </div>
      <Toast />
    </dialog>
  );
}
