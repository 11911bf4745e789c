import { toast } from "../state/screens";

/** A panel has one of its own, since nothing outside it can lie over it. */
export function Toast() {
  const shown = toast.value;
  return (
    <div class="toasts" role="status">
      {shown && <p class={shown.alarming ? "alarming" : ""}>{shown.text}</p>}
    </div>
  );
}
