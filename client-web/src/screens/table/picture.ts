// The podium as a picture, to send to the family.

import colours from "../../../../art/colours.json";
import drawings from "../../../../art/drawings.json";
import type { ScoreRow, SetPicture } from "../../../generated/core";
import { core } from "../../core/core";
import { room, scores } from "../../state/room-views";
import { download } from "../../state/sharing";
import { say, t } from "../../state/words";

const size = 1080;
const { dark } = colours.themes;

async function imageOf(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  // Firefox draws no SVG that lacks a size.
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace("<svg", "<svg width='200' height='272' preserveAspectRatio='none'"))}`;
  await image.decode();
  return image;
}

function write(
  pen: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  height: number,
  colour: string,
  widest = 980,
): void {
  pen.font = `700 ${height}px system-ui, sans-serif`;
  pen.fillStyle = colour;
  pen.fillText(text, x, y, widest);
}

async function drawDrawing(
  pen: CanvasRenderingContext2D,
  name: string,
  x: number,
  y: number,
  side: number,
): Promise<void> {
  const style = `fill='none' stroke='${colours.fixed.ink}' stroke-width='1.8' stroke-linecap='round' stroke-linejoin='round'`;
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' ${style}>${(drawings as Record<string, string>)[name]}</svg>`;
  pen.drawImage(await imageOf(svg), x - side / 2, y - side / 2, side, side);
}

async function drawStep(pen: CanvasRenderingContext2D, player: ScoreRow, x: number): Promise<void> {
  const { gold, silver, bronze, ink } = colours.fixed;
  const top = 470 + 36 * (player.place - 1);
  pen.fillStyle = [gold, silver, bronze][player.place - 1] ?? bronze;
  pen.fillRect(x - 150, top, 300, 690 - top);
  write(pen, String(player.place), x, top + 44, 64, ink);
  write(pen, t("seat.points", { count: player.total }), x, top + 96, 32, ink, 280);
  write(pen, say(player.won), x, top + 128, 26, ink, 280);
  write(pen, say(player.name), x, top - 32, 42, dark.text, 300);
  pen.fillStyle = colours.seats[player.colour] ?? dark.text;
  pen.beginPath();
  pen.arc(x, top - 130, 66, 0, 2 * Math.PI);
  pen.fill();
  await drawDrawing(pen, player.picture, x, top - 130, 92);
  if (player.place === 1) await drawDrawing(pen, "trophy", x, top - 260, 136);
}

async function drawSets(pen: CanvasRenderingContext2D, sets: SetPicture[], y: number): Promise<void> {
  const cells = sets
    .flatMap(({ faces, own }) => [...faces.map((face, at) => ({ face, own: own[at] })), undefined])
    .slice(0, -1);
  const pitch = Math.min(76, 1000 / cells.length);
  for (const [at, cell] of cells.entries()) {
    const x = size / 2 + pitch * (at - cells.length / 2);
    if (!cell) continue;
    pen.drawImage(await imageOf(core.tileSvg(cell.face, false, false)), x, y, 0.96 * pitch, 1.3 * pitch);
    pen.fillStyle = colours.fixed.gold;
    if (cell.own) pen.fillRect(x, y + 1.36 * pitch, 0.96 * pitch, 0.16 * pitch);
  }
}

export async function sharePicture(): Promise<void> {
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const { players, winnerWords } = scores.value;
  pen.fillStyle = dark.glow;
  pen.fillRect(0, 0, size, size);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  write(pen, say(winnerWords), size / 2, 84, 76, dark.accent);
  for (const [at, player] of players.slice(0, 3).entries())
    await drawStep(pen, player, size / 2 + ([0, -320, 320][at] ?? 0));
  const others = players
    .slice(3)
    .map(({ place, name, total, won }) => `${place}. ${say(name)} ${total}${say(won) && ` (${say(won)})`}`);
  write(pen, others.join("   "), size / 2, 730, 36, dark.text);
  write(pen, say(room.value.bestPlay), size / 2, 810, 40, dark.quiet);
  await drawSets(pen, room.value.bestSets, 856);
  write(pen, "Rummi", size / 2, 1024, 44, dark.accent);

  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  const files = [new File(png ? [png] : [], "rummi.png", { type: "image/png" })] as [File];
  if (navigator.canShare?.({ files }))
    await navigator
      .share({ files })
      .catch((failure: DOMException) => failure.name === "AbortError" || download(files[0]));
  else download(files[0]);
}
