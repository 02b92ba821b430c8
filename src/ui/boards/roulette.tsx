import type { ReactNode } from "react";
import type { RouletteChip } from "../../engine/games/chips/roulette.ts";
import { RED_POCKETS } from "../../engine/games/chips/roulette.ts";
import { times } from "../../engine/lists.ts";
import { useGameFormat } from "../../i18n/language.ts";
import type { BoardOf, PickerOf } from "./board.ts";
import { ChipLayout } from "./parts/chip-layout.tsx";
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

const STREETS = times(12, (street) => times(3, (place) => 3 * street + place + 1));
const SPOT = "flex-1 rounded border";

/** The cloth runs down a phone, and across anything wider. */
export const Picker: PickerOf<"roulette"> = (bet) => {
  const format = useGameFormat();
  const look = (pocket: number): string =>
    `${SPOT} ${SPOT_COLOURS[colourOf(pocket)]} ${pocket === bet.outcome?.pocket ? "border-hue-yellow inset-ring-2 inset-ring-hue-yellow" : "border-paper/40"}`;
  return (
    <ChipLayout {...bet}>
      {(spot) => {
        const number = (pocket: number): ReactNode => spot(`number${pocket}`, pocket, look(pocket));
        const outside = (name: RouletteChip, face = format.term(name)): ReactNode =>
          spot(name, face, `${SPOT} border-paper/40 text-xs`);
        return (
          <div className="flex gap-1 rounded-xl bg-felt p-2 text-sm font-semibold text-paper @lg:flex-col-reverse">
            {[EVEN_MONEY, DOZENS].map((names) => (
              <div
                key={names[0]}
                className="flex flex-1 flex-col gap-1 py-12 @lg:flex-row @lg:px-[7.2%] @lg:py-0"
              >
                {names.map((name) => outside(name))}
              </div>
            ))}
            <div className="grid flex-3 gap-1 *:flex *:gap-1 @lg:auto-cols-fr @lg:grid-flow-col @lg:*:flex-col-reverse">
              <div>{number(0)}</div>
              {STREETS.map((street) => (
                <div key={street[0]}>{street.map(number)}</div>
              ))}
              <div>{ROWS.map((name) => outside(name, "2:1"))}</div>
            </div>
          </div>
        );
      }}
    </ChipLayout>
  );
};

export const Board: BoardOf<"roulette"> = (bet) => (
  <>
    <Wheel pocket={bet.outcome.pocket} label={bet.label} />
    <Picker {...bet} />
  </>
);
