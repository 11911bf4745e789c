import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Board, type Box, Mark, type PieceShape } from "../../../generated/core";
import { act, coreOf, view } from "../../core/core";
import { setting } from "../../platform/storage";
import { t } from "../../state/words";
import { Hand } from "./Hand";
import "./cues";
import { Aims, Carried, Piece, Plate, placed, type Stage } from "./Pieces";
import { Pointers } from "./pointers";

interface Props {
  board: Board;
  /** The four places around the felt and the rack. */
  top: ComponentChildren;
  strip: ComponentChildren;
  bar: ComponentChildren;
  side?: ComponentChildren;
  /** It lies over the felt. */
  children?: ComponentChildren;
  /** Cards at the foot of the felt. The tiles make room for them. */
  notes?: ComponentChildren;
  class?: string;
  rackless?: boolean;
  tilesHidden?: boolean;
  /** The tiles that are marked as laid come from another's rack. */
  watching?: boolean;
}

const nowhere = { x: 0, y: 0, width: 0, height: 0 };
const sideways = matchMedia("(max-height: 499px) and (orientation: landscape)");

/** Past this many tiles the rack gets taller. A phone on its side starts with a single row. */
function rackHolds(width: number): number {
  return Math.min(18, sideways.matches ? width / 34 : Number.POSITIVE_INFINITY);
}

/** A drag that starts this near a phone's edge is the system's Back. A crowded felt cannot spare that width. */
const clearOfEdge = { rack: 24, felt: 0 };

function inside({ left, right, y, height }: DOMRect, edge: number): Box {
  const clear = matchMedia("(pointer: coarse)").matches ? edge : 0;
  const x = Math.max(left + 3, clear);
  return { x, y: y + 3, width: Math.min(right - 3, innerWidth - clear) - x, height: Math.max(0, height - 6) };
}

function sourceOf({ onRack }: PieceShape): Box | undefined {
  const source = document
    .querySelector(onRack ? ".pool" : ".seat.moving, .seat.moved, .tv-seat.moving")
    ?.getBoundingClientRect();
  return source && { x: source.x + source.width / 2, y: source.y, width: 20, height: 27 };
}

/** A board of the core, with the felt above and the rack below. */
export function PlayArea(props: Props) {
  const { board, top, strip, bar, side, children, notes, class: extra = "", rackless, tilesHidden, watching } = props;
  const root = useRef<HTMLElement>(null);
  const felt = useRef<HTMLFieldSetElement>(null);
  const rack = useRef<HTMLFieldSetElement>(null);
  const cards = useRef<HTMLDivElement>(null);
  const stage = useMemo<Stage>(() => ({ pointers: new Pointers(board), lastBoxes: new Map(), sourceOf }), [board]);
  const scene = useMemo(
    () =>
      view(
        () => coreOf(board).scene(board),
        () => coreOf(board).boardRevision(board),
      ),
    [board],
  ).value;
  const [origins, setOrigins] = useState({ felt: nowhere, rack: nowhere, measured: false });
  const { pointers } = stage;

  useLayoutEffect(() => {
    const measure = () => {
      if (!felt.current || !rack.current) return;
      const rects = { felt: felt.current.getBoundingClientRect(), rack: rack.current.getBoundingClientRect() };
      pointers.keepingUp = true;
      if (pointers.motion.peek()) pointers.letGo();
      act(() =>
        coreOf(board).setAreas(board, inside(rects.felt, clearOfEdge.felt), inside(rects.rack, clearOfEdge.rack)),
      );
      setOrigins({ ...rects, measured: true });
    };
    const observer = new ResizeObserver(measure);
    for (const each of [root, felt, rack]) if (each.current) observer.observe(each.current);
    measure();
    return () => observer.disconnect();
  }, [board, setting("large_tiles")]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() =>
      act(() => coreOf(board).setCovered(board, cards.current?.offsetHeight ?? 0)),
    );
    if (cards.current) observer.observe(cards.current);
    return () => observer.disconnect();
  }, [board]);
  useLayoutEffect(() => {
    pointers.keepingUp = !origins.measured;
  });

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const id = Number((event.target as HTMLElement).dataset.piece);
    const focused = scene.pieces.find(({ pieceId }) => pieceId === id);
    // Until an arrow key has been pressed the core has no cursor, and a tile is a button like any other.
    const presses = ["Enter", " "].includes(event.key) && scene.cursor.width === 0;
    if (presses && !focused) return;
    if (presses && focused) pointers.activate(event, focused.box);
    if (presses || act(() => coreOf(board).pressKey(board, event.key, event.shiftKey))) event.preventDefault();
  }

  const shown = origins.measured && !tilesHidden ? scene.pieces : [];
  // A screen reader goes through them as they lie.
  const inReadingOrder = [...shown].sort((one, other) => one.box.y - other.box.y || one.box.x - other.box.x);
  const firstStop =
    shown.find((piece) => piece.underCursor) ?? inReadingOrder.find((piece) => piece.onRack) ?? shown[0];
  const contentOf = (onRack: boolean) => {
    const origin = onRack ? origins.rack : origins.felt;
    return [
      shown.length > 0 &&
        scene.plates.map((plate) => plate.onRack === onRack && <Plate key={plate.plateId} {...{ plate, origin }} />),
      inReadingOrder.flatMap((piece) =>
        piece.onRack === onRack
          ? [<Piece key={piece.pieceId} tabbable={piece === firstStop} {...{ piece, origin, stage }} />]
          : [],
      ),
    ];
  };
  const handlers = {
    onPointerDown: (event: PointerEvent) => !tilesHidden && root.current && pointers.press(event, root.current),
    // After a quick drag Chrome would fling the page unseen, and take the next tap for the end of that.
    onTouchMove: (event: Event) => event.preventDefault(),
    onContextMenu: (event: Event) => event.preventDefault(),
    onWheel: (event: WheelEvent) => pointers.wheel(event),
    onKeyDown,
  };
  const states = {
    rackless,
    handling: scene.pieces.some((piece) => piece.picked),
    crowded:
      scene.pieces.filter((piece) => piece.onRack || (!watching && piece.mark === Mark.laid)).length >
      rackHolds(origins.rack.width),
    zoomed: scene.zoom > 1,
    picking: coreOf(board).draftStatus(board).pickingSeveral,
    sided: side !== undefined,
  };
  return (
    <main
      ref={root}
      class={["play", extra, ...Object.entries(states).map(([name, on]) => (on ? name : ""))].join(" ")}
      onPointerMove={(event) => pointers.move(event)}
      onPointerUp={(event) => pointers.release(event)}
      onPointerCancel={(event) => pointers.cancel(event)}
    >
      <div class="top">{top}</div>
      <fieldset ref={felt} class="felt" aria-label={t("board.table")} {...handlers}>
        {contentOf(false)}
        {scene.newSet.width > 0 && (
          <button
            type="button"
            class="new-set"
            style={placed(scene.newSet, origins.felt)}
            aria-label={t("board.new_set")}
            onClick={(event) => pointers.activate(event, scene.newSet)}
          />
        )}
      </fieldset>
      <div class="over">
        {children}
        <div ref={cards} class="notes">
          {notes}
        </div>
      </div>
      <div class="strip">{strip}</div>
      <fieldset
        ref={rack}
        class="rack"
        aria-label={t("board.rack")}
        aria-description={t("board.keys_help")}
        {...handlers}
      >
        {scene.ledges.map(({ row, box }) => (
          <i key={row} class="ledge" style={{ top: box.y + box.height - origins.rack.y }} />
        ))}
        {contentOf(true)}
        {scene.cursor.width > 0 && !shown.some((piece) => piece.underCursor) && (
          <i class="cursor" style={placed(scene.cursor, origins.rack)} />
        )}
      </fieldset>
      <div class="bar">{bar}</div>
      {side !== undefined && <div class="side">{side}</div>}
      {scene.dragging && <Aims plates={scene.plates} pointers={pointers} />}
      <Carried pieces={scene.pieces} stage={stage} />
      {shown.length > 0 && scene.hand.from.width > 0 && <Hand key={JSON.stringify(scene.hand.from)} {...scene.hand} />}
    </main>
  );
}
