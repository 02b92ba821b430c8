import { OUTSIDE_CHIPS, RED_POCKETS, straightChip } from "../../../engine/games/chips/roulette.ts";
import { capitalise } from "../../../i18n/text.ts";
import type { Panel } from "./panel.ts";
import { Figure, sector } from "./parts/figure.tsx";
import { PrizeTable } from "./parts/pay-tables.tsx";
import { useBoardWords } from "./parts/words.ts";

/** The single-zero wheel, clockwise. */
// biome-ignore format: a wheel is not a column
const WHEEL = [
  0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10,
  5, 24, 16, 33, 1, 20, 14, 31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26,
];
const FILLS = { green: "fill-felt", red: "fill-crimson", black: "fill-night" };

function colourOf(pocket: number): keyof typeof FILLS {
  if (pocket === 0) return "green";
  return RED_POCKETS.includes(pocket) ? "red" : "black";
}

export const roulettePanel: Panel<"roulette"> = {
  Board({ outcome: { pocket }, label }) {
    const [, format] = useBoardWords();
    const half = 0.5 / WHEEL.length;
    return (
      <Figure label={label} viewBox="-150 -150 300 300">
        <circle r="148" className="fill-dusk" />
        {WHEEL.map((number, place) => (
          <g key={number} transform={`rotate(${((place - WHEEL.indexOf(pocket)) * 360) / WHEEL.length})`}>
            <path
              d={sector(92, 140, -half, half)}
              strokeWidth="0.6"
              className={`stroke-hue-grey ${FILLS[colourOf(number)]}`}
            />
            <text y="-127" fontSize="12" className="fill-paper">
              {number}
            </text>
          </g>
        ))}
        <circle cy="-104" r="7.5" className="fill-paper" />
        <circle r="58" strokeWidth="3" className={`stroke-hue-grey ${FILLS[colourOf(pocket)]}`} />
        <text y="-8" fontSize="46" className="fill-paper">
          {pocket}
        </text>
        <text y="28" fontSize="14" className="fill-paper">
          {format.term(colourOf(pocket))}
        </text>
      </Figure>
    );
  },
  Pays({ outcome: { pocket } }) {
    const [words, format] = useBoardWords();
    const chips = [
      [words.roulette.straight(pocket), straightChip(pocket)] as const,
      ...Object.entries(OUTSIDE_CHIPS),
    ];
    const rows = chips.map(([name, { pockets, multiplier }]) => ({
      name: capitalise(format.term(name)),
      multiplier,
      chance: pockets.length / WHEEL.length,
      hit: pockets.includes(pocket),
    }));
    return (
      <>
        <p className="note">{words.roulette.secondHand}</p>
        <PrizeTable heading={words.table.bet} rows={rows} />
      </>
    );
  },
};
