import { Drawing } from "./Drawing";

interface Props {
  name: string;
  picture: string;
  colour: number;
  /** In place of the picture or the initial. */
  label?: string;
}

export function Avatar({ name, picture, colour, label }: Props) {
  return (
    <span
      class={label?.includes(" ") ? "avatar worded" : "avatar"}
      style={{ background: `var(--seat${colour})` }}
      aria-hidden="true"
    >
      {label ?? (picture ? <Drawing name={picture} /> : [...name][0]?.toUpperCase())}
    </span>
  );
}
