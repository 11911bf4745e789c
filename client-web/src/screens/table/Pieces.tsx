// The tiles and what lies under them. The core gives each a box in the viewport's coordinates.

import { useComputed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { MessageId } from "../../../generated/catalogues";
import { type Box, Mark, type PieceShape, type PlateShape, type Point, type Text } from "../../../generated/core";
import { tileImage } from "../../controls/Tiles";
import { core } from "../../core/core";
import { stillness } from "../../platform/appearance";
import { say, t } from "../../state/words";
import type { Pointers } from "./pointers";

/** What all the pieces of one board share. */
export interface Stage {
  pointers: Pointers;
  /** Where each was last seen, so that it can fly from there. */
  lastBoxes: Map<number, Box>;
  /** Where one comes from that appears in mid-round. */
  sourceOf(piece: PieceShape): Box | undefined;
}

/** Only what moves has a transform: a browser goes through every transformed element in each frame. */
export function placed({ x, y, width, height }: Box, origin: Point) {
  return { width, height, left: x - origin.x, top: y - origin.y };
}

const markWords: Partial<Record<Mark, MessageId>> = {
  [Mark.changed]: "mark.changed",
  [Mark.laid]: "mark.laid",
  [Mark.drawn]: "mark.drawn",
  [Mark.pointedOut]: "mark.pointed_out",
};

const tileNames: Text[] = [];

function nameOf({ face, mark }: PieceShape): string {
  tileNames[face] ??= core.tileName(face);
  const marked = markWords[mark];
  return say(tileNames[face]) + (marked ? `, ${t(marked)}` : "");
}

interface PieceProps {
  piece: PieceShape;
  origin: Point;
  stage: Stage;
  tabbable: boolean;
}

export function Piece({ piece, origin, stage, tabbable }: PieceProps) {
  const element = useRef<HTMLButtonElement>(null);
  const { box, pieceId, carried, underCursor } = piece;
  useLayoutEffect(() => {
    if (carried) return;
    const from = stage.lastBoxes.get(pieceId) ?? stage.sourceOf(piece);
    stage.lastBoxes.set(pieceId, box);
    if (!from || (from.x === box.x && from.y === box.y) || stage.pointers.keepingUp || stillness()) return;
    const start = `translate(${from.x - box.x}px, ${from.y - box.y}px) scale(${from.width / box.width})`;
    const frames = [start, "none"].map((transform) => ({ transform, zIndex: 5 }));
    element.current?.animate(frames, { duration: 240, easing: "ease-out" });
  }, [box.x, box.y, carried]);
  useLayoutEffect(() => {
    if (underCursor) element.current?.focus({ preventScroll: true });
  }, [underCursor]);
  return (
    <button
      ref={element}
      type="button"
      class={`tile ${Mark[piece.mark]}${carried ? " lifted" : ""}${piece.holding ? " holding" : ""}`}
      style={{
        ...placed(box, origin),
        backgroundImage: tileImage(piece.face),
        "--by": piece.mark === Mark.changed ? `var(--seat${piece.colour})` : undefined,
      }}
      tabIndex={tabbable ? 0 : -1}
      aria-label={nameOf(piece)}
      aria-pressed={piece.picked}
      data-piece={pieceId}
      onClick={(event) => stage.pointers.activate(event, box)}
    />
  );
}

/** So near an edge of the felt, a label that was centred might hang over it. */
const nearEdge = 70;

export function Plate({ plate, origin }: { plate: PlateShape; origin: Box }) {
  const flaw = say(plate.flaw);
  const middle = plate.box.x + plate.box.width / 2 - origin.x;
  const edge = middle < nearEdge ? "at-left" : middle > origin.width - nearEdge ? "at-right" : undefined;
  return (
    <div class={`plate${plate.fits ? " fits" : ""}${flaw ? " flawed" : ""}`} style={placed(plate.box, origin)}>
      {flaw && <span class={edge}>{flaw}</span>}
    </div>
  );
}

/** A ring for each set during a drag. Each is a layer of its own, so to light it paints nothing. */
export function Aims({ plates, pointers }: { plates: PlateShape[]; pointers: Pointers }) {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let lit = "";
    return pointers.motion.subscribe((now) => {
      const aimed = now?.aimed ?? [];
      if (lit === aimed.join()) return;
      lit = aimed.join();
      for (const [at, ring] of [...(layer.current?.children ?? [])].entries())
        (ring as HTMLElement).style.opacity = aimed.includes(plates[at]?.plateId ?? -1) ? "1" : "0";
    });
  }, [plates]);
  return (
    <div ref={layer} class="aims" aria-hidden="true">
      {plates.map(({ plateId, box }) => (
        <i key={plateId} style={placed(box, { x: 0, y: 0 })} />
      ))}
    </div>
  );
}

/** All that follows the pointer. A step of a drag only sets this one layer's transform, and renders nothing. */
export function Carried({ pieces, stage }: { pieces: PieceShape[]; stage: Stage }) {
  const layer = useRef<HTMLDivElement>(null);
  const { motion } = stage.pointers;
  const band = useComputed(() => (motion.value?.band.width ? motion.value.band : undefined)).value;
  const dragging = useComputed(() => (motion.value?.carried.length ?? 0) > 0).value;
  const carried = (dragging && motion.peek()?.carried) || [];
  const corner = carried[0]?.box ?? { x: 0, y: 0 };
  useLayoutEffect(
    () =>
      motion.subscribe((now) => {
        const boxes = now?.carried ?? [];
        for (const { pieceId, box } of boxes) stage.lastBoxes.set(pieceId, box);
        const { x = 0, y = 0 } = boxes[0]?.box ?? {};
        layer.current?.style.setProperty("transform", `translate(${x}px, ${y}px)`);
      }),
    [stage],
  );
  return (
    <div ref={layer} class="carried" aria-hidden="true">
      {carried.map(({ pieceId, box }) => {
        const piece = pieces.find((each) => each.pieceId === pieceId && each.carried);
        return piece && <i key={pieceId} style={{ ...placed(box, corner), backgroundImage: tileImage(piece.face) }} />;
      })}
      {band && <b style={placed(band, corner)} />}
    </div>
  );
}
