import { Drawing } from "./Drawing";

export function Avatar({ picture, colour }: { picture: string; colour: number }) {
  return (
    <span class="avatar" style={{ background: `var(--seat${colour})` }} aria-hidden="true">
      <Drawing name={picture} />
    </span>
  );
}
