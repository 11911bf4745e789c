import type { Point } from "../../../generated/core";

/** Lines through points of the unit square, stretched over the whole. Each colour is CSS. */
export function Curves({ curves }: { curves: { colour: string; points: Point[] }[] }) {
  return (
    <svg class="curves" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      {curves.map(({ colour, points }) => (
        <polyline key={colour} style={{ stroke: colour }} points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
      ))}
    </svg>
  );
}
