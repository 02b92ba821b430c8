import { towerLadder } from "../../../engine/games/steps/dragon-tower.ts";
import { at } from "../../../engine/lists.ts";
import { dragonTowerWords } from "../../../i18n/games/dragon-tower.ts";
import { useGameFormat, useWords } from "../../../i18n/language.ts";
import { StarNote, starred } from "../unconfirmed.tsx";
import type { BoardOf } from "./board.ts";
import { Glyph } from "./parts/glyphs.tsx";
import { TILE } from "./parts/tiles.tsx";
import { isReached, pickedAt } from "./parts/touches.ts";

export const Board: BoardOf<"dragon-tower"> = ({
  outcome: { eggs },
  options,
  specs,
  choices: { picks = [] },
  settlement,
  choose,
}) => {
  const tower = useWords(dragonTowerWords).board;
  const format = useGameFormat();
  const ladder = towerLadder(options.difficulty);
  return (
    <>
      <p className="note">{tower.help}</p>
      <ol className="mx-auto flex w-full max-w-sm flex-col-reverse gap-1.5 rounded-t-3xl rounded-b-lg bg-dusk p-3 pt-5 text-xs text-paper">
        {eggs.map((safe, level) => {
          const reached = isReached(level, settlement);
          return (
            <li key={level} className="flex items-center gap-1.5">
              <span className="w-3">{level + 1}</span>
              {specs.picks.items.map((tile) => {
                const picked = reached && picks[level] === tile;
                const egg = safe.includes(tile);
                return (
                  <button
                    key={tile}
                    type="button"
                    aria-label={tower.tile(level + 1, tile, egg)}
                    aria-pressed={picked}
                    disabled={!reached}
                    onClick={() => choose({ picks: pickedAt(picks, level, tile) })}
                    className={`${TILE} h-10 flex-1 outline-paper disabled:opacity-60 ${egg ? "bg-hue-green" : "bg-night"} ${picked ? "ring-3 ring-paper" : ""}`}
                  >
                    {egg && <Glyph name="egg" hue="yellow" className="w-7" />}
                    {!egg && picked && <Glyph name="burst" hue="red" className="w-8" />}
                  </button>
                );
              })}
              <span className="w-21 text-right">
                {starred(format.multiplier(at(ladder, level).multiplier), at(ladder, level))}
              </span>
            </li>
          );
        })}
      </ol>
      <StarNote payouts={ladder} />
    </>
  );
};
