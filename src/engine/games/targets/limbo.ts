/**
 * Only the float's top 24 bits count. That is not the published formula, but all 13,437 real results
 * above 1 from September 2022 to February 2024 have this form.
 */

import { type Stream, WORD_VALUES } from "../../fairness/stream.ts";
import { cutToCents } from "../../math.ts";
import type { Payout } from "../../model/evidence.ts";
import { defineGame, multiplierOf } from "../../model/game.ts";
import { MULTIPLIER_EDGES, rtpOf } from "../../model/odds.ts";

const STEPS = 2 ** 24;
const RETURN = 0.99;

export const limbo = defineGame({
  id: "limbo",
  options: {},
  play(stream: Stream) {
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
      if (documented !== multiplier) stream.trace.doubt("limbo-formula", multiplier, documented ?? Infinity);
    }
    return { multiplier, raw, documented };
  },
  rtp: () => rtpOf(RETURN),
  headline: multiplierOf,
  odds: () => ({
    edges: MULTIPLIER_EDGES.filter((edge) => edge >= 1),
    discrete: false,
    atLeast: limboChance,
  }),
});

/** The chance of reaching `target`. It falls short of 0.99 / target at huge targets. */
export function limboChance(target: number): number {
  const cents = Math.ceil(target * 100 - 1e-6);
  return cents <= 100 ? 1 : Math.floor((RETURN * 100 * STEPS) / cents) / STEPS;
}

/** Limbo, Crash and Slide pay the target once the result reaches it. No real bet shows an exact tie. */
export function targetPayout(raw: number, target: number): Payout {
  if (Math.abs(raw - target) < target * 1e-12) return { multiplier: target, doubt: "exact-tie" };
  return { multiplier: raw > target ? target : 0 };
}
