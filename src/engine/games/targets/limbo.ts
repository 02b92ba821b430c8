/**
 * Only the float's top 24 bits count. That is not the published formula, but all 13,437 real results
 * above 1 from September 2022 to February 2024 have this form.
 */

import type { Stream } from "../../fairness/stream.ts";
import { WORD_VALUES } from "../../fairness/stream.ts";
import { cutToCents } from "../../math.ts";
import { defineGame } from "../../model/game.ts";
import { multiplierOf } from "../../model/prizes.ts";
import type { None, Wager } from "../../model/wager.ts";
import type { Target } from "./target.ts";
import { settleTarget, TARGET, targetPrizes } from "./target.ts";

const STEPS = 2 ** 24;
const RETURN = 0.99;

/** The chance of reaching `target`. It falls short of 0.99 / target at huge targets. */
function chanceOfReaching(target: number): number {
  const cents = Math.ceil(target * 100 - 1e-6);
  return cents <= 100 ? 1 : Math.floor((RETURN * 100 * STEPS) / cents) / STEPS;
}

const wager: Wager<None, { raw: number }, Target, None> = {
  choices: () => ({ target: TARGET }),
  settle: ({ raw }, { target }) => settleTarget(raw, target),
  ...targetPrizes(RETURN, (target) => ({
    multiplier: target,
    chance: chanceOfReaching(target),
    evidence: "real",
  })),
};

export const limbo = defineGame(
  {
    id: "limbo",
    checkedAgainst: "calculator",
    options: {},
    draw(stream: Stream) {
      const float = stream.word() / WORD_VALUES;
      const step = Math.floor(float * STEPS);
      // The order of operations is the operator's; another order moves 44 results by a cent.
      const uncapped = (STEPS / (step + 1)) * RETURN;
      const raw = Math.max(1, uncapped);
      const multiplier = cutToCents(raw);
      const documented = float === 0 ? null : Math.max(1, cutToCents((1e8 / (float * 1e8)) * RETURN));
      if (stream.trace) {
        stream.trace.step({ kind: "pick", size: STEPS, position: step });
        stream.trace.formula(`${STEPS} ÷ (${step} + 1) × ${RETURN} = ${uncapped} → ${multiplier}`);
        if (documented !== multiplier)
          stream.trace.doubt("limbo-formula", multiplier, documented ?? Infinity);
      }
      return { multiplier, raw, documented };
    },
    headline: multiplierOf,
    headlineChances: () => chanceOfReaching,
  },
  wager,
);
