// Tiles that lie on a real table, entered by tapping.

import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { tileImage } from "../../controls/Tiles";
import { core } from "../../core/core";
import { say, t } from "../../state/words";

const numbers = 13;
const joker = 52;
const colours = ["real.black", "real.red", "real.blue", "real.yellow"] as const;

function TileButton({ face, label, onClick }: { face: number; label: string; onClick: () => void }) {
  return <button type="button" aria-label={label} style={{ backgroundImage: tileImage(face) }} onClick={onClick} />;
}

/** A tap takes one away. */
export function EnteredTiles({ faces, onChange }: { faces: number[]; onChange: (faces: number[]) => void }) {
  return (
    <div class="entered">
      {faces.map((face, at) => (
        <TileButton
          key={at}
          face={face}
          label={t("real.take_away", { tile: say(core.tileName(face)) })}
          onClick={() => onChange(faces.filter((_, other) => other !== at))}
        />
      ))}
    </div>
  );
}

/** One colour at a time, so that each tile is large enough for a finger. */
export function TilePicker({ onPick }: { onPick: (face: number) => void }) {
  const [colour, setColour] = useState(0);
  const faces = [...Array.from({ length: numbers }, (_, at) => colour * numbers + at), joker];
  return (
    <div class="picker">
      <div class="choice">
        {colours.map((id, at) => (
          <Button key={at} chosen={at === colour} label={t(id)} onClick={() => setColour(at)} />
        ))}
      </div>
      <div class="keys">
        {faces.map((face, at) => (
          <TileButton key={at} face={face} label={say(core.tileName(face))} onClick={() => onPick(face)} />
        ))}
      </div>
    </div>
  );
}
