import type { HandShape } from "../../../generated/core";
import { Drawing } from "../../controls/Drawing";
import { tileImage } from "../../controls/Tiles";
import { placed } from "./Pieces";

const viewport = { x: 0, y: 0 };

/** It carries a copy of a tile to its place, again and again, and takes no touch itself. */
export function Hand({ face, from, to, rests }: HandShape) {
  const way = { "--x": `${to.x + (to.width - from.width) / 2 - from.x}px`, "--y": `${to.y - from.y}px` };
  return (
    <div class="hand" aria-hidden="true">
      <b style={placed(to, viewport)} />
      <b class="source" style={placed(from, viewport)} />
      <i class={rests ? "rests" : ""} style={{ ...placed(from, viewport), ...way, backgroundImage: tileImage(face) }}>
        <Drawing name="hand" />
      </i>
    </div>
  );
}
