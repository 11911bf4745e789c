import { core } from "../core/core";
import { setting } from "../platform/storage";

const images = new Map<string, string>();

/** As a CSS image. With no face it is the back of a tile. */
export function tileImage(face: number | undefined): string {
  const strong = setting("high_contrast") === "true";
  const large = setting("large_tiles") === "true";
  const key = `${face} ${strong} ${large}`;
  const image = images.get(key) ?? `url("data:image/svg+xml,${encodeURIComponent(core.tileSvg(face, strong, large))}")`;
  images.set(key, image);
  return image;
}

/** Tiles to look at, not to move. */
export function Tiles({ faces, words, marked }: { faces: number[]; words: string; marked?: boolean[] }) {
  return (
    <span class="tiles" role="img" aria-label={words}>
      {faces.map((face, at) => (
        <i key={at} class={marked?.[at] ? "marked" : undefined} style={{ backgroundImage: tileImage(face) }} />
      ))}
    </span>
  );
}
