// Whole turns, played through any browser as `rummi-cli solve` would play them.

import { execFileSync } from "node:child_process";
import { program } from "./server";

export interface Point {
  x: number;
  y: number;
}

export interface SeenTile extends Point {
  id: string;
  /** In the notation of docs/rules.md. */
  face: string;
  width: number;
  onRack: boolean;
}

export interface SeenBoard {
  tiles: SeenTile[];
  sets: SeenTile[][];
  mine: boolean;
  /** Where a new set can begin, while a tile is picked up. */
  newSet?: Point;
}

/** What a browser must offer in order to be played through. */
export interface Hands {
  evaluate<Result>(script: () => Result): Promise<Result>;
  tapAt(point: Point): Promise<void>;
  drag(from: Point, to: Point): Promise<void>;
  press(key: string): Promise<void>;
}

/** It runs in the page. The tiles' places are those at which they come to rest. */
export function readBoard(): SeenBoard {
  const centre = (element: HTMLElement) => {
    const area = (element.parentElement as HTMLElement).getBoundingClientRect();
    const size = (name: string) => Number.parseFloat(element.style.getPropertyValue(name));
    const [width, height] = [size("width"), size("height")];
    return { x: area.x + size("left") + width / 2, y: area.y + size("top") + height / 2, width, height };
  };
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const colours = {
    K: /black|negro|schwarze|noir|zwarte|preto/,
    R: /red|rojo|rote|rouge|rode|vermelho/,
    B: /blue|azul|blaue|bleu|blauwe/,
    Y: /yellow|amarillo|gelbe|jaune|gele|amarelo/,
  };
  const tiles = all(".tile").map((tile) => {
    const name = tile.getAttribute("aria-label")?.split(",")[0] ?? "";
    const colour = Object.entries(colours).find(([, word]) => word.test(name))?.[0];
    const face = colour ? colour + /\d+/.exec(name) : "J";
    return { id: tile.dataset.piece ?? "", face, onRack: tile.closest(".rack") !== null, ...centre(tile) };
  });
  const sets = all(".felt .plate")
    .map(centre)
    .map(({ x, y, width, height }) =>
      tiles.filter((tile) => !tile.onRack && Math.abs(tile.x - x) < width / 2 && Math.abs(tile.y - y) < height / 2),
    );
  return { tiles, sets, mine: all(".play.mine").length > 0, newSet: all(".new-set").map(centre)[0] };
}

export function facesOf(tiles: SeenTile[]): string {
  return tiles.map(({ face }) => face).join(" ");
}

/** The sets of the table after the best play; none where there is no play. */
function bestTable({ tiles, sets }: SeenBoard, opened: boolean): string[][] {
  const position = { opened, table: sets.map(facesOf).join("|"), rack: facesOf(tiles.filter((tile) => tile.onRack)) };
  const input = JSON.stringify(position);
  const play = JSON.parse(execFileSync(program("rummi-cli"), ["solve", "--batch"], { input, encoding: "utf8" }));
  return play.tiles === 0 ? [] : play.after.split("|").map((set: string) => set.trim().split(" "));
}

/** Chooses a tile for each place of each new set: the table's first, since none of those may be left over. */
function shareOut(board: SeenBoard, wanted: string[][]): string[][] {
  const kind = (faces: string[]) => [...faces].sort().join();
  const spare = [...board.sets];
  const changed = wanted.filter((faces) => {
    const same = spare.findIndex((set) => kind(set.map(({ face }) => face)) === kind(faces));
    return same < 0 || !spare.splice(same, 1);
  });
  const free = [...spare.flat(), ...board.tiles.filter((tile) => tile.onRack)];
  const take = (face: string) =>
    free.splice(
      free.findIndex((tile) => tile.face === face),
      1,
    )[0]?.id ?? "";
  return changed.map((faces) => faces.map(take));
}

/** Makes the draft under the family rules, and gives whether there is one. The turn is still to be ended. */
export async function draftBestPlay(hands: Hands, opened: boolean): Promise<boolean> {
  const look = () => hands.evaluate(readBoard);
  const find = (board: SeenBoard, id: string | undefined) => board.tiles.find((tile) => tile.id === id) as SeenTile;
  const first = await look();
  const sets = shareOut(first, bestTable(first, opened));
  for (const ids of sets) {
    // Each tile must belong with those before it, or the page may take it for a near miss of a set that it fits. A
    // joker that went first might be swapped for the tile that is dropped on it.
    const numbered = Math.max(
      0,
      ids.findIndex((id) => find(first, id).face !== "J"),
    );
    const [start, ...rest] = [...ids.slice(numbered), ...ids.slice(0, numbered)];
    await hands.tapAt(find(await look(), start));
    const { newSet } = await look();
    await (newSet ? hands.tapAt(newSet) : hands.press("n"));
    for (const id of rest) {
      const board = await look();
      await hands.drag(find(board, id), find(board, start));
    }
  }
  return sets.length > 0;
}
