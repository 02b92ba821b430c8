/** Source: the operator's calculator; 304 real bets for every prize but five of a kind (xBot). */

import type { Stream } from "../../fairness/stream.ts";
import { groupSizes, keysOf, times } from "../../lists.ts";
import { defineGame } from "../../model/game.ts";
import { prizeRow } from "../../model/pay-table.ts";
import type { Prize } from "../../model/prizes.ts";
import type { None } from "../../model/wager.ts";
import { fixedPrizes } from "../../model/wager.ts";

export const GEMS = ["green", "purple", "yellow", "red", "cyan", "pink", "blue"] as const;
export type Gem = (typeof GEMS)[number];

export const GEMS_DRAWN = 5;
const HANDS = GEMS.length ** GEMS_DRAWN;

/** Keyed by the sizes of the groups of equal gems. */
export const DIAMONDS_PRIZES = {
  "5": { multiplier: 50, chance: 7 / HANDS, evidence: "second-hand" },
  "4+1": { multiplier: 5, chance: 210 / HANDS, evidence: "real" },
  "3+2": { multiplier: 4, chance: 420 / HANDS, evidence: "real" },
  "3+1+1": { multiplier: 3, chance: 2100 / HANDS, evidence: "real" },
  "2+2+1": { multiplier: 2, chance: 3150 / HANDS, evidence: "real" },
  "2+1+1+1": { multiplier: 0.1, chance: 8400 / HANDS, evidence: "real" },
  "1+1+1+1+1": { multiplier: 0, chance: 2520 / HANDS, evidence: "real" },
} as const satisfies Record<string, Prize>;

type Pattern = keyof typeof DIAMONDS_PRIZES;

function patternOf(gems: readonly Gem[]): Pattern {
  return groupSizes(gems).join("+") as Pattern;
}

/** The id of the gems' pattern, such as `gems3+2`. */
export function nameOfGems(gems: readonly Gem[]): string {
  return `gems${patternOf(gems)}`;
}

export const diamonds = defineGame(
  {
    id: "diamonds",
    checkedAgainst: "calculator",
    options: {},
    draw: (stream: Stream) => ({ gems: times(GEMS_DRAWN, () => stream.choose(GEMS)) }),
    recognisable: {
      kind: "gems",
      items: GEMS,
      ordered: true,
      repeats: true,
      length: () => GEMS_DRAWN,
      of: ({ gems }) => gems,
    },
  },
  fixedPrizes<None, { gems: readonly Gem[] }>({
    prizes: () => Object.values(DIAMONDS_PRIZES),
    payout: ({ gems }) => DIAMONDS_PRIZES[patternOf(gems)],
    payTable: ({ gems }) => ({
      by: "result",
      rows: keysOf(DIAMONDS_PRIZES).map((pattern) =>
        prizeRow(DIAMONDS_PRIZES[pattern], pattern === patternOf(gems), `gems${pattern}`),
      ),
    }),
  }),
);
