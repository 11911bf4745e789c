import type { ComponentChildren } from "preact";
import { Logo } from "./Logo";

interface Props {
  label: string;
  /** Clockwise. */
  chairs: ComponentChildren[];
  /** What lies in the middle. */
  children: ComponentChildren;
}

/** A table from above, with people sitting round it. */
export function Gathering({ label, chairs, children }: Props) {
  const far = Math.ceil(chairs.length / 2);
  return (
    <section class="gathering" aria-label={label}>
      <div class="chairs">{chairs.slice(0, far)}</div>
      <div class="chairs near">{chairs.slice(far)}</div>
      <div class="middle">
        <Logo />
        {children}
      </div>
    </section>
  );
}
