/** Source: the operator's calculator; 304 real bets for every prize but five of a kind (xBot). */

import type { Stream } from "../../fairness/stream.ts";
import { groupSizes, times } from "../../lists.ts";
import type { Payout } from "../../model/evidence.ts";
import { defineGame } from "../../model/game.ts";
import { expectedReturn, rtpOf } from "../../model/odds.ts";

export const GEMS = ["green", "purple", "yellow", "red", "cyan", "pink", "blue"] as const;
export type Gem = (typeof GEMS)[number];

export const GEMS_DRAWN = 5;
const HANDS = GEMS.length ** GEMS_DRAWN;

/** Keyed by the sizes of the groups of equal gems. */
export const DIAMONDS_PRIZES = {
  "5": { multiplier: 50, chance: 7 / HANDS },
  "4+1": { multiplier: 5, chance: 210 / HANDS },
  "3+2": { multiplier: 4, chance: 420 / HANDS },
  "3+1+1": { multiplier: 3, chance: 2100 / HANDS },
  "2+2+1": { multiplier: 2, chance: 3150 / HANDS },
  "2+1+1+1": { multiplier: 0.1, chance: 8400 / HANDS },
  "1+1+1+1+1": { multiplier: 0, chance: 2520 / HANDS },
} as const;

export type GemPattern = keyof typeof DIAMONDS_PRIZES;

export const diamonds = defineGame({
  id: "diamonds",
  options: {},
  play: (stream: Stream) => ({ gems: times(GEMS_DRAWN, () => stream.choose(GEMS)) }),
  rtp: () => rtpOf(expectedReturn(Object.values(DIAMONDS_PRIZES))),
  recognisable: {
    kind: "gems",
    items: GEMS,
    ordered: true,
    repeats: true,
    length: () => GEMS_DRAWN,
    of: ({ gems }) => gems,
  },
});

export function diamondsPayout(gems: readonly Gem[]): Payout & { pattern: GemPattern } {
  const pattern = groupSizes(gems).join("+") as GemPattern;
  return {
    pattern,
    multiplier: DIAMONDS_PRIZES[pattern].multiplier,
    doubt: pattern === "5" ? "second-hand-payout" : undefined,
  };
}
