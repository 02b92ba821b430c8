import { TOWERS, towerLadder } from "../../../engine/games/steps/dragon-tower.ts";
import { at } from "../../../engine/lists.ts";
import type { Panel } from "./panel.ts";
import { Glyph } from "./parts/glyphs.tsx";
import { LadderTable } from "./parts/pay-tables.tsx";
import { TILE } from "./parts/tiles.tsx";
import { useBoardWords } from "./parts/words.ts";

export const dragonTowerPanel: Panel<"dragon-tower"> = {
  Board({ outcome: { eggs }, options: { difficulty } }) {
    const [{ tower }, format] = useBoardWords();
    const ladder = towerLadder(difficulty);
    return (
      <>
        <ol className="mx-auto flex w-full max-w-sm flex-col-reverse gap-1.5 rounded-t-3xl rounded-b-lg bg-dusk p-3 pt-5 text-xs text-paper">
          {eggs.map((safe, level) => (
            <li key={level} className="flex items-center gap-1.5">
              <span className="w-3">{level + 1}</span>
              {TOWERS[difficulty].tiles.map((tile) => (
                <span
                  key={tile}
                  role="img"
                  aria-label={`${tile}: ${safe.includes(tile) ? tower.egg : tower.empty}`}
                  className={`${TILE} h-9 flex-1 ${safe.includes(tile) ? "bg-hue-green" : "bg-night"}`}
                >
                  {safe.includes(tile) && <Glyph name="egg" hue="yellow" className="w-7" />}
                </span>
              ))}
              <span className="w-19 text-right">{format.multiplier(at(ladder, level).multiplier)}</span>
            </li>
          ))}
        </ol>
        <p className="note">{tower.help}</p>
      </>
    );
  },
  Pays({ options: { difficulty } }) {
    const [{ table }] = useBoardWords();
    return <LadderTable heading={table.levels} steps={towerLadder(difficulty)} />;
  },
};
