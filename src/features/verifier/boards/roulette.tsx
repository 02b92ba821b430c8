import type { ReactNode } from "react";
import type { RouletteChip } from "../../../engine/games/chips/roulette.ts";
import { RED_POCKETS } from "../../../engine/games/chips/roulette.ts";
import { range } from "../../../engine/lists.ts";
import { useGameFormat } from "../../../i18n/language.ts";
import type { BoardOf } from "./board.ts";
import { useChips } from "./parts/chip-layout.tsx";
import { Figure, sector } from "./parts/figure.tsx";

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

function Wheel({ pocket, label }: { pocket: number; label: string }): ReactNode {
  const format = useGameFormat();
  const half = 0.5 / WHEEL.length;
  return (
    <Figure label={label} viewBox="-150 -150 300 300" className="max-w-64">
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
}

const SPOT_COLOURS = { green: "bg-felt", red: "bg-crimson", black: "bg-night" };
const EVEN_MONEY = ["range0118", "parityEven", "colorRed", "colorBlack", "parityOdd", "range1936"] as const;
const DOZENS = ["range0112", "range1324", "range2536"] as const;
const ROWS = ["row1", "row2", "row3"] as const;

/** A place on the cloth, which runs down a phone and across anything wider. Cells count from 1. */
type Place = readonly [name: RouletteChip, along: number, across: number, length?: number, width?: number];

const LAYOUT: readonly Place[] = [
  ["number0", 1, 3, 1, 3],
  ...range(1, 36).map(
    (number): Place => [`number${number}`, 1 + Math.ceil(number / 3), 3 + ((number - 1) % 3)],
  ),
  ...ROWS.map((name, index): Place => [name, 14, 3 + index]),
  ...DOZENS.map((name, index): Place => [name, 2 + 4 * index, 2, 4]),
  ...EVEN_MONEY.map((name, index): Place => [name, 2 + 2 * index, 1, 2]),
];

function areasOf([, along, across, length = 1, width = 1]: Place): object {
  return {
    "--upright": `${along} / ${across} / span ${length} / span ${width}`,
    "--wide": `${7 - across - width} / ${along} / span ${width} / span ${length}`,
  };
}

export const Board: BoardOf<"roulette"> = ({ outcome: { pocket }, choices, settlement, label, choose }) => {
  const format = useGameFormat();
  const { valueField, spot } = useChips(choices.chips, settlement, choose);
  return (
    <>
      <Wheel {...{ pocket, label }} />
      {valueField}
      <div className="grid auto-cols-fr gap-1 rounded-xl bg-felt p-2 text-sm font-semibold text-paper">
        {LAYOUT.map((place) => {
          const [name] = place;
          const number = name.startsWith("number") ? Number(name.slice("number".length)) : undefined;
          const colour = number === undefined ? "text-xs" : SPOT_COLOURS[colourOf(number)];
          return spot(name, number ?? (name.startsWith("row") ? "2:1" : format.term(name)), {
            style: areasOf(place),
            className: `min-h-9 rounded border [grid-area:var(--upright)] sm:min-h-11 sm:[grid-area:var(--wide)] ${colour} ${number === pocket ? "border-3 border-hue-yellow" : "border-paper/40"}`,
          });
        })}
      </div>
    </>
  );
};
