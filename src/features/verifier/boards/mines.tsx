import { minesWords } from "../../../i18n/games/mines.ts";
import { useWords } from "../../../i18n/language.ts";
import type { BoardOf } from "./board.ts";
import { Glyph } from "./parts/glyphs.tsx";
import { Corner, PICKED, TILE } from "./parts/tiles.tsx";
import { toggled } from "./parts/touches.ts";

export const Board: BoardOf<"mines"> = ({ outcome, specs, choices: { picks = [] }, choose }) => {
  const words = useWords(minesWords).board;
  return (
    <>
      <p className="note">{words.help}</p>
      <div className="mx-auto grid w-full max-w-sm grid-cols-5 gap-2">
        {specs.picks.items.map((tile) => {
          const mined = outcome.mines.includes(tile);
          return (
            <button
              key={tile}
              type="button"
              aria-pressed={picks.includes(tile)}
              onClick={() => choose({ picks: toggled(picks, tile) })}
              className={`${TILE} aspect-square pt-1.5 ${mined ? "bg-hue-red text-night" : "bg-sunken text-muted"} ${picks.includes(tile) ? PICKED : ""}`}
            >
              <Corner>{tile}</Corner>
              {mined ? (
                <Glyph name="mine" hue="grey" className="w-2/3" />
              ) : (
                <Glyph name="gem" hue="green" className="w-1/2" />
              )}
              <span className="sr-only">, {mined ? words.mine : words.gem}</span>
            </button>
          );
        })}
      </div>
    </>
  );
};
