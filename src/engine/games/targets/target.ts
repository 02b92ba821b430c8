/** What Limbo, Crash, Slide and Drill share: a multiplier rises, and pays the player's target if it gets there. */

import { ascending } from "../../lists.ts";
import type { FigureChoice } from "../../model/choices.ts";
import { prizeRow } from "../../model/pay-table.ts";
import type { Prize } from "../../model/prizes.ts";
import { LOSS, orNothing, rtpOf } from "../../model/prizes.ts";
import type { Paid } from "../../model/settlement.ts";
import { paid } from "../../model/settlement.ts";
import type { None, Wager } from "../../model/wager.ts";

export const TARGET: FigureChoice = { kind: "figure", min: 1.01, max: 1e9, decimals: 2 };
const SAMPLE_TARGETS = [1.5, 2, 5, 10, 100, 1000];

export interface Target {
  target: number;
}

/** All of such a wager but its choices and how it settles. */
export function targetPrizes(
  playerReturn: number,
  prizeAt: (target: number) => Prize,
): Pick<Wager<None, object, Target>, "prizes" | "payTables" | "rtp"> {
  return {
    prizes: ({ target }) => orNothing(prizeAt(target)),
    payTables({ choices: { target } }) {
      const targets = ascending([...new Set(target ? [target, ...SAMPLE_TARGETS] : SAMPLE_TARGETS)]);
      return [{ by: "target", rows: targets.map((each) => prizeRow(prizeAt(each), each === target)) }];
    },
    rtp: () => rtpOf(playerReturn),
  };
}

/** Real bets confirm that a win pays the target. None shows an exact tie, which is taken to win. */
export function settleTarget(raw: number, target: number): Paid {
  if (Math.abs(raw - target) < target * 1e-12) {
    return paid({ multiplier: target, evidence: "second-hand", doubt: { code: "exact-tie", figures: [] } });
  }
  return paid(raw > target ? { multiplier: target, evidence: "real" } : LOSS);
}
