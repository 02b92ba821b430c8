/** Source: the operator's calculator; 39 real bets for the chips marked real, xBot for the rest. */

import type { Stream } from "../../fairness/stream.ts";
import { keysOf, range } from "../../lists.ts";
import type { Evidence } from "../../model/evidence.ts";
import { defineGame } from "../../model/game.ts";
import { prizeRow } from "../../model/pay-table.ts";
import type { Prize } from "../../model/prizes.ts";
import { chipWager } from "./chip-wager.ts";

export const POCKETS = range(0, 36);
const NUMBERS = range(1, 36);
export const RED_POCKETS: readonly number[] = [
  1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36,
];

interface Spot extends Prize {
  readonly pockets: readonly number[];
}

function spot(pockets: readonly number[], evidence: Evidence = "second-hand"): Spot {
  return {
    pockets,
    multiplier: NUMBERS.length / pockets.length,
    chance: pockets.length / POCKETS.length,
    evidence,
  };
}

function everyNth(step: number, remainder: number): Spot {
  return spot(NUMBERS.filter((number) => number % step === remainder));
}

/** Named as the operator's archives name them. */
const OUTSIDE = {
  colorRed: spot(RED_POCKETS, "real"),
  colorBlack: spot(
    NUMBERS.filter((number) => !RED_POCKETS.includes(number)),
    "real",
  ),
  parityEven: everyNth(2, 0),
  parityOdd: everyNth(2, 1),
  range0118: spot(range(1, 18)),
  range1936: spot(range(19, 36), "real"),
  range0112: spot(range(1, 12)),
  range1324: spot(range(13, 24)),
  range2536: spot(range(25, 36)),
  row1: everyNth(3, 1),
  row2: everyNth(3, 2),
  row3: everyNth(3, 0),
} as const;

export type RouletteChip = `number${number}` | keyof typeof OUTSIDE;

const SPOTS: Readonly<Record<RouletteChip, Spot>> = {
  ...Object.fromEntries(POCKETS.map((pocket) => [`number${pocket}`, spot([pocket], "real")])),
  ...OUTSIDE,
};

export const ROULETTE_CHIPS = keysOf(SPOTS);

const spotOf = (name: RouletteChip): Spot => SPOTS[name] as Spot;

export const roulette = defineGame(
  {
    id: "roulette",
    checkedAgainst: "calculator",
    options: {},
    draw: (stream: Stream) => ({ pocket: stream.pick(POCKETS.length) }),
    recognisable: {
      kind: "pocket",
      items: POCKETS,
      ordered: true,
      repeats: false,
      length: () => 1,
      of: ({ pocket }) => [pocket],
    },
  },
  chipWager<{ pocket: number }, RouletteChip>({
    names: ROULETTE_CHIPS,
    examplePlay: { chips: { colorRed: 1 } },
    outcomes: () => POCKETS.map((pocket) => [{ pocket }, 1 / POCKETS.length]),
    pays(name, { pocket }) {
      const { pockets, multiplier, evidence } = spotOf(name);
      return { multiplier: pockets.includes(pocket) ? multiplier : 0, evidence };
    },
    payTable: ({ pocket }, placed) => ({
      by: "bet",
      rows: [`number${pocket}` as const, ...keysOf(OUTSIDE)].map((name) =>
        prizeRow(spotOf(name), placed.includes(name) && spotOf(name).pockets.includes(pocket), name),
      ),
    }),
  }),
);
