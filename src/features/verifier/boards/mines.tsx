import { MINES_TILES, minesLadder, minesPayout } from "../../../engine/games/steps/mines.ts";
import type { Panel } from "./panel.ts";
import { Glyph } from "./parts/glyphs.tsx";
import { LadderTable } from "./parts/pay-tables.tsx";
import { Corner, PICKED, TILE } from "./parts/tiles.tsx";
import { Settlement, usePicks } from "./parts/wager.tsx";
import { useBoardWords } from "./parts/words.ts";

export const minesPanel: Panel<"mines"> = {
  Board({ outcome: { mines }, params }) {
    const [words] = useBoardWords();
    const { chosen, toggle, footer } = usePicks(params, "picks", MINES_TILES, MINES_TILES.length);
    return (
      <>
        <div className="mx-auto grid w-full max-w-sm grid-cols-5 gap-2">
          {MINES_TILES.map((tile) => {
            const mined = mines.includes(tile);
            return (
              <button
                key={tile}
                type="button"
                aria-pressed={chosen.includes(tile)}
                onClick={() => toggle(tile)}
                className={`${TILE} aspect-square pt-1.5 ${mined ? "bg-hue-red text-night" : "bg-sunken text-muted"} ${chosen.includes(tile) ? PICKED : ""}`}
              >
                <Corner>{tile}</Corner>
                {mined ? (
                  <Glyph name="mine" hue="grey" className="w-2/3" />
                ) : (
                  <Glyph name="gem" hue="green" className="w-1/2" />
                )}
                <span className="sr-only">, {mined ? words.mines.mine : words.mines.gem}</span>
              </button>
            );
          })}
        </div>
        <p className="note">{words.mines.help}</p>
        {chosen.length > 0 && <Settlement payout={minesPayout(mines, chosen)} />}
        {footer}
      </>
    );
  },
  Pays({ outcome: { mines }, params }) {
    const [{ table }] = useBoardWords();
    const { chosen } = usePicks(params, "picks", MINES_TILES, MINES_TILES.length);
    const won = minesPayout(mines, chosen).multiplier > 0;
    return (
      <LadderTable
        heading={table.hits}
        steps={minesLadder(mines.length)}
        marked={won ? { step: chosen.length, as: "hit" } : undefined}
      />
    );
  },
};
