import { towerLadder } from "../../engine/games/steps/dragon-tower.ts";
import { dragonTowerWords } from "../../i18n/games/dragon-tower.ts";
import { useGameFormat, useWords } from "../../i18n/language.ts";
import { StarNote, starred } from "../bet/unconfirmed.tsx";
import type { BoardOf, PickerOf } from "./board.ts";
import { Glyph } from "./parts/glyphs.tsx";
import { TILE } from "./parts/tiles.tsx";
import { isReached, pickedAt } from "./parts/touches.ts";

export const Picker: PickerOf<"dragon-tower"> = ({
  outcome,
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
      <ol className="-mx-2 flex max-w-sm @lg:mx-auto @lg:w-full flex-col-reverse gap-1.5 rounded-t-3xl rounded-b-lg bg-dusk p-2 pt-5 text-xs text-paper">
        {ladder.map((prize, level) => {
          const reached = isReached(level, picks, settlement);
          return (
            <li key={level} className="flex items-center gap-1">
              <span className="w-3">{level + 1}</span>
              {specs.picks.items.map((tile) => {
                const picked = reached && picks[level] === tile;
                const egg = outcome?.eggs[level]?.includes(tile);
                return (
                  <button
                    key={tile}
                    type="button"
                    aria-label={
                      tower.tile(level + 1, tile) + (outcome ? `: ${egg ? tower.egg : tower.empty}` : "")
                    }
                    aria-pressed={picked}
                    disabled={!reached}
                    onClick={() => choose({ picks: pickedAt(picks, level, tile) })}
                    className={`${TILE} h-11 flex-1 outline-paper disabled:opacity-60 ${egg ? "bg-hue-green" : "bg-night"} ${picked ? "ring-3 ring-paper" : ""}`}
                  >
                    {(outcome ? egg : picked) && <Glyph name="egg" hue="yellow" className="w-7" />}
                    {egg === false && picked && <Glyph name="burst" hue="red" className="w-8" />}
                  </button>
                );
              })}
              <span className="w-21 text-right">{starred(format.multiplier(prize.multiplier), prize)}</span>
            </li>
          );
        })}
      </ol>
      <StarNote payouts={ladder} />
    </>
  );
};

export const Board: BoardOf<"dragon-tower"> = (bet) => {
  const words = useWords(dragonTowerWords).board;
  return (
    <>
      <p className="note">{words.help}</p>
      <Picker {...bet} />
    </>
  );
};
