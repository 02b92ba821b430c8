import { minesWords } from "../../i18n/games/mines.ts";
import { useWords } from "../../i18n/language.ts";
import type { BoardOf, PickerOf } from "./board.ts";
import { Glyph } from "./parts/glyphs.tsx";
import { Corner, PICKED, TILE } from "./parts/tiles.tsx";
import { toggled } from "./parts/touches.ts";

export const Picker: PickerOf<"mines"> = ({ outcome, specs, choices: { picks = [] }, choose }) => {
  const words = useWords(minesWords).board;
  return (
    <div className="mx-auto grid w-full max-w-sm grid-cols-5 gap-2">
      {specs.picks.items.map((tile) => {
        const mined = outcome?.mines.includes(tile);
        const picked = picks.includes(tile);
        return (
          <button
            key={tile}
            type="button"
            aria-pressed={picked}
            onClick={() => choose({ picks: toggled(picks, tile) })}
            className={`${TILE} aspect-square pt-1.5 ${mined ? "bg-hue-red text-night" : "bg-sunken text-muted"} ${picked ? PICKED : ""}`}
          >
            <Corner>{tile}</Corner>
            {mined && <Glyph name="mine" hue="grey" className="w-2/3" />}
            {(outcome ? !mined : picked) && <Glyph name="gem" hue="green" className="w-1/2" />}
            {outcome && <span className="sr-only">, {mined ? words.mine : words.gem}</span>}
          </button>
        );
      })}
    </div>
  );
};

export const Board: BoardOf<"mines"> = (bet) => {
  const words = useWords(minesWords).board;
  return (
    <>
      <p className="note">{words.help}</p>
      <Picker {...bet} />
    </>
  );
};
