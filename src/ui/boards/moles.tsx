import { times } from "../../engine/lists.ts";
import { molesWords } from "../../i18n/games/moles.ts";
import { useWords } from "../../i18n/language.ts";
import type { BoardOf, PickerOf } from "./board.ts";
import { Glyph } from "./parts/glyphs.tsx";
import { TILE } from "./parts/tiles.tsx";
import { isReached, pickedAt } from "./parts/touches.ts";

export const Picker: PickerOf<"moles"> = ({
  outcome,
  specs,
  choices: { picks = [] },
  settlement,
  choose,
}) => {
  const words = useWords(molesWords).board;
  return (
    <ol className="-mx-3.5 flex max-w-md flex-col gap-1.5 @lg:mx-auto @lg:w-full">
      {times(specs.picks.most, (round) => {
        const reached = isReached(round, picks, settlement);
        return (
          <li key={round} className="flex items-center rounded-lg bg-sunken p-1 pr-0.5">
            <span className="w-3 text-sm text-muted">{round + 1}</span>
            {specs.picks.items.map((hole) => {
              const picked = reached && picks[round] === hole;
              const hasMole = outcome?.rounds[round]?.includes(hole);
              return (
                <button
                  key={hole}
                  type="button"
                  aria-label={
                    words.hole(round + 1, hole) + (outcome ? `: ${hasMole ? words.mole : words.empty}` : "")
                  }
                  aria-pressed={picked}
                  disabled={!reached}
                  onClick={() => choose({ picks: pickedAt(picks, round, hole) })}
                  className={`${TILE} h-12 min-w-0 flex-1 justify-end! px-0.5 disabled:opacity-60 ${picked ? "bg-accent-soft ring-3 ring-accent" : ""}`}
                >
                  {hasMole && <Glyph name="mole" hue="orange" className="-mb-2 w-8" />}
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
  );
};

export const Board: BoardOf<"moles"> = (bet) => {
  const words = useWords(molesWords).board;
  return (
    <>
      <p className="note">{words.help}</p>
      <Picker {...bet} />
    </>
  );
};
