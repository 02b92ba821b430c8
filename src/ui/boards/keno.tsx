import { kenoWords } from "../../i18n/games/keno.ts";
import { useWords } from "../../i18n/language.ts";
import type { BoardOf, PickerOf } from "./board.ts";
import { TILE } from "./parts/tiles.tsx";
import { toggled } from "./parts/touches.ts";

/** Eight columns leave no room for gaps on a phone, so the buttons touch and only their faces stand apart. */
export const Picker: PickerOf<"keno"> = ({ outcome, specs, choices: { picks = [] }, choose }) => {
  const words = useWords(kenoWords).board;
  return (
    <div className="-mx-4 grid max-w-lg grid-cols-8 @lg:mx-auto @lg:w-full">
      {specs.picks.items.map((number) => {
        const drawn = outcome?.hits.includes(number);
        const picked = picks.includes(number);
        return (
          <button
            key={number}
            type="button"
            aria-pressed={picked}
            onClick={() => choose({ picks: toggled(picks, number) })}
            className="min-h-11 p-1 -outline-offset-2 @lg:p-1.5"
          >
            <span
              className={`${TILE} aspect-square text-sm @lg:text-base ${drawn ? "rounded-full! bg-hue-green font-bold text-night" : "bg-sunken text-muted"} ${picked ? "ring-3 ring-accent" : ""}`}
            >
              {number}
              {drawn && <span className="sr-only">, {words.drawn}</span>}
            </span>
          </button>
        );
      })}
    </div>
  );
};

export const Board: BoardOf<"keno"> = (bet) => {
  const words = useWords(kenoWords).board;
  return (
    <>
      <p className="note">{words.help(bet.specs.picks.most)}</p>
      <Picker {...bet} />
    </>
  );
};
