import { molesWords } from "../../../i18n/games/moles.ts";
import { useWords } from "../../../i18n/language.ts";
import type { BoardOf } from "./board.ts";
import { Glyph } from "./parts/glyphs.tsx";
import { TILE } from "./parts/tiles.tsx";
import { isReached, pickedAt } from "./parts/touches.ts";

export const Board: BoardOf<"moles"> = ({
  outcome: { rounds },
  specs,
  choices: { picks = [] },
  settlement,
  choose,
}) => {
  const words = useWords(molesWords).board;
  return (
    <>
      <p className="note">{words.help}</p>
      <ol className="mx-auto flex w-full max-w-md flex-col gap-1.5">
        {rounds.map((holes, round) => {
          const reached = isReached(round, settlement);
          return (
            <li key={round} className="flex items-center gap-1 rounded-lg bg-sunken px-1.5 py-1">
              <span className="w-3 text-sm text-muted">{round + 1}</span>
              {specs.picks.items.map((hole) => {
                const picked = reached && picks[round] === hole;
                return (
                  <button
                    key={hole}
                    type="button"
                    aria-label={words.hole(round + 1, hole, holes.includes(hole))}
                    aria-pressed={picked}
                    disabled={!reached}
                    onClick={() => choose({ picks: pickedAt(picks, round, hole) })}
                    className={`${TILE} h-12 min-w-0 flex-1 justify-end! disabled:opacity-60 ${picked ? "bg-accent-soft ring-3 ring-accent" : ""}`}
                  >
                    {holes.includes(hole) && <Glyph name="mole" hue="orange" className="-mb-2 w-8" />}
                    <span className="w-full max-w-10 rounded-[50%] bg-dusk text-sm font-semibold text-paper">
                      {hole}
                    </span>
                  </button>
                );
              })}
            </li>
          );
        })}
      </ol>
    </>
  );
};
