import { kenoWords } from "../../../i18n/games/keno.ts";
import { useWords } from "../../../i18n/language.ts";
import type { BoardOf } from "./board.ts";
import { PICKED, TILE } from "./parts/tiles.tsx";
import { toggled } from "./parts/touches.ts";

export const Board: BoardOf<"keno"> = ({
  outcome: { hits: drawn },
  specs,
  choices: { picks = [] },
  choose,
}) => {
  const words = useWords(kenoWords).board;
  return (
    <>
      <p className="note">{words.help(specs.picks.most)}</p>
      <div className="mx-auto grid w-full max-w-lg grid-cols-8 gap-1.5 sm:gap-2.5">
        {specs.picks.items.map((number) => (
          <button
            key={number}
            type="button"
            aria-pressed={picks.includes(number)}
            onClick={() => choose({ picks: toggled(picks, number) })}
            className={`${TILE} aspect-square text-sm sm:text-base ${drawn.includes(number) ? "rounded-full! bg-hue-green font-bold text-night" : "bg-sunken text-muted"} ${picks.includes(number) ? PICKED : ""}`}
          >
            {number}
            {drawn.includes(number) && <span className="sr-only">, {words.drawn}</span>}
          </button>
        ))}
      </div>
    </>
  );
};
