/** Source: the operator's calculator; 39 real bets for the chips marked confirmed, xBot for the rest. */

import type { Stream } from "../../fairness/stream.ts";
import { range, sum } from "../../lists.ts";
import type { Payout } from "../../model/evidence.ts";
import { defineGame } from "../../model/game.ts";
import { rtpOf } from "../../model/odds.ts";

const POCKETS = range(0, 36);
const NUMBERS = range(1, 36);
export const RED_POCKETS: readonly number[] = [
  1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36,
];

export interface Chip {
  readonly pockets: readonly number[];
  readonly multiplier: number;
  readonly confirmed: boolean;
}

function chip(pockets: readonly number[], confirmed = false): Chip {
  return { pockets, multiplier: NUMBERS.length / pockets.length, confirmed };
}

function everyNth(step: number, remainder: number): Chip {
  return chip(NUMBERS.filter((number) => number % step === remainder));
}

/** Named as the operator's archives name them. */
export const OUTSIDE_CHIPS = {
  colorRed: chip(RED_POCKETS, true),
  colorBlack: chip(
    NUMBERS.filter((number) => !RED_POCKETS.includes(number)),
    true,
  ),
  parityEven: everyNth(2, 0),
  parityOdd: everyNth(2, 1),
  range0118: chip(range(1, 18)),
  range1936: chip(range(19, 36), true),
  range0112: chip(range(1, 12)),
  range1324: chip(range(13, 24)),
  range2536: chip(range(25, 36)),
  row1: everyNth(3, 1),
  row2: everyNth(3, 2),
  row3: everyNth(3, 0),
} as const;

export function straightChip(pocket: number): Chip {
  return chip([pocket], true);
}

export const ROULETTE_CHIPS: ReadonlyMap<string, Chip> = new Map([
  ...POCKETS.map((pocket) => [`number${pocket}`, straightChip(pocket)] as const),
  ...Object.entries(OUTSIDE_CHIPS),
]);

export const roulette = defineGame({
  id: "roulette",
  options: {},
  play: (stream: Stream) => ({ pocket: stream.pick(POCKETS.length) }),
  rtp: () => rtpOf(NUMBERS.length / POCKETS.length),
  recognisable: {
    kind: "pocket",
    items: POCKETS,
    ordered: true,
    repeats: false,
    length: () => 1,
    of: ({ pocket }) => [pocket],
  },
});

export function roulettePayout(pocket: number, stakes: readonly { chip: Chip; amount: number }[]): Payout {
  const winners = stakes.filter(({ chip }) => chip.pockets.includes(pocket));
  const returned = sum(winners.map(({ chip, amount }) => chip.multiplier * amount));
  return {
    multiplier: returned / sum(stakes.map(({ amount }) => amount)),
    doubt: stakes.every(({ chip }) => chip.confirmed) ? undefined : "second-hand-payout",
  };
}
