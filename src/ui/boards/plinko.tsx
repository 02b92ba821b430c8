import { plinkoPrizes, slotOf } from "../../engine/games/prizes/plinko.ts";
import { times } from "../../engine/lists.ts";
import { useGameFormat } from "../../i18n/language.ts";
import type { BoardOf } from "./board.ts";
import { Figure } from "./parts/figure.tsx";
import { HUES, hueOfPrize } from "./parts/hues.ts";

const WIDTH = 340;
const HEIGHT = 250;

export const Board: BoardOf<"plinko"> = ({ outcome: { path, slot }, options, label }) => {
  const format = useGameFormat();
  const { rows } = options;
  const gap = WIDTH / (rows + 1.4);
  const multipliers = plinkoPrizes(options).map((prize) => prize.multiplier);
  const xOf = (row: number, rights: number): number => (rights - row / 2) * gap;
  const yOf = (row: number): number => 14 + (row * (HEIGHT - 14)) / rows;
  const ball = times(rows + 1, (row) => `${xOf(row, slotOf(path.slice(0, row)))} ${yOf(row) - 6}`);
  const pins = times(rows, (row) => times(row + 3, (pin) => `M${xOf(row, pin - 1)} ${yOf(row)}h0`)).flat();
  return (
    <Figure
      label={`${label}: ${[...path].map(format.term).join(", ")}`}
      viewBox={`-175 -4 350 ${HEIGHT + 62}`}
      className="max-w-lg"
    >
      <path d={pins.join("")} strokeWidth="4.5" strokeLinecap="round" className="stroke-edge" />
      <path
        d={`M0 0L${ball.join("L")}`}
        strokeWidth="3"
        strokeLinejoin="round"
        className="fill-none stroke-accent"
      />
      <circle cx={xOf(rows, slot)} cy={HEIGHT - 6} r="6.5" className="fill-accent" />
      {multipliers.map((multiplier, index) => (
        <g key={index} transform={`translate(${xOf(rows, index)} ${HEIGHT + (index === slot ? 33 : 26)})`}>
          <rect
            x={1 - gap / 2}
            y="-22"
            width={gap - 2}
            height="44"
            rx="4"
            strokeWidth={index === slot ? 2.5 : 0}
            className={`stroke-ink ${HUES[hueOfPrize(multiplier, multipliers)]}`}
          />
          <text transform="rotate(-90)" fontSize={multiplier < 1e4 ? 12 : 10} className="fill-night">
            {format.number(multiplier)}×
          </text>
        </g>
      ))}
    </Figure>
  );
};
