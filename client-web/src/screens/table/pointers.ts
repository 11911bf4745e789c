// Passes fingers, the mouse and the keys to a board of the core. Points are in the viewport's coordinates.

import { signal } from "@preact/signals";
import type { Board, Box, Motion, Point } from "../../../generated/core";
import { act, coreOf } from "../../core/core";

function pointOf(event: MouseEvent): Point {
  return { x: event.clientX, y: event.clientY };
}

export class Pointers {
  readonly motion = signal<Motion | undefined>(undefined);
  /** While the felt is panned, zoomed or resized, tiles keep up with it and do not fly. */
  keepingUp = true;
  private readonly down = new Map<number, Point>();
  private lastPress = { at: Number.NEGATIVE_INFINITY, x: 0, y: 0 };
  private releasedAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly board: Board) {}

  press(event: PointerEvent, root: HTMLElement): void {
    if (event.isPrimary) this.down.clear();
    const point = pointOf(event);
    this.down.set(event.pointerId, point);
    root.setPointerCapture(event.pointerId);
    if (this.down.size > 1) {
      this.letGo();
      return;
    }

    const touch = event.pointerType !== "mouse";
    const { at, x, y } = this.lastPress;
    const twice = !touch && event.timeStamp - at < 350 && Math.hypot(point.x - x, point.y - y) < 6;
    this.lastPress = { at: event.timeStamp, ...point };
    const toggle = event.ctrlKey || event.metaKey;
    act(() => {
      coreOf(this.board).press(this.board, point, { several: event.shiftKey || event.button === 2, toggle, touch });
      if (twice) coreOf(this.board).hold(this.board);
    });
  }

  move(event: PointerEvent): void {
    const before = this.down.get(event.pointerId);
    if (!before) return;
    const point = pointOf(event);
    const other = [...this.down].find(([id]) => id !== event.pointerId)?.[1];
    this.down.set(event.pointerId, point);
    this.keepingUp = true;
    if (other) this.pinch(other, before, point);
    else if (coreOf(this.board).moveTo(this.board, point)) act(() => {});
    this.motion.value = coreOf(this.board).motion(this.board);
  }

  release(event: PointerEvent): void {
    if (!this.down.delete(event.pointerId)) return;
    this.releasedAt = event.timeStamp;
    this.keepingUp = false;
    act(() => {
      this.motion.value = undefined;
      coreOf(this.board).release(this.board, pointOf(event));
    });
  }

  cancel(event: PointerEvent): void {
    if (this.down.delete(event.pointerId)) this.letGo();
  }

  letGo(): void {
    act(() => {
      this.motion.value = undefined;
      coreOf(this.board).letGo(this.board);
    });
  }

  /** For a screen reader or a key, which press a button with no pointer. */
  activate(event: Event, { x, y, width, height }: Box): void {
    if (event.type === "click" && event.timeStamp - this.releasedAt < 700) return;
    const point = { x: x + width / 2, y: y + height / 2 };
    act(() => {
      coreOf(this.board).press(this.board, point, { several: false, toggle: false, touch: false });
      coreOf(this.board).release(this.board, point);
    });
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    this.keepingUp = true;
    act(() => {
      // A brush of the touchpad must not zoom while the clock runs.
      if (event.ctrlKey) coreOf(this.board).zoomAt(this.board, 0.995 ** event.deltaY, pointOf(event));
      else coreOf(this.board).pan(this.board, { x: -event.deltaX, y: -event.deltaY });
    });
  }

  private pinch(fixed: Point, from: Point, to: Point): void {
    const apart = (point: Point) => Math.max(1, Math.hypot(point.x - fixed.x, point.y - fixed.y));
    act(() => {
      coreOf(this.board).zoomAt(this.board, apart(to) / apart(from), {
        x: (from.x + fixed.x) / 2,
        y: (from.y + fixed.y) / 2,
      });
      coreOf(this.board).pan(this.board, { x: (to.x - from.x) / 2, y: (to.y - from.y) / 2 });
    });
  }
}
