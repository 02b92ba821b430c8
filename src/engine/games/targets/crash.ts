/** Crash and Slide. Source: the operator's seeding announcements, its calculator and real rounds. */
import type { ChainGame } from "../../fairness/chains.ts";
import { currentSalt } from "../../fairness/chains.ts";
import { WORD_VALUES } from "../../fairness/stream.ts";
import { cutToCents } from "../../math.ts";
import type { Game } from "../../model/game.ts";
import { multiplierOf } from "../../model/prizes.ts";
import type { Paid } from "../../model/settlement.ts";
import { paid } from "../../model/settlement.ts";
import type { None } from "../../model/wager.ts";
import type { Target } from "./target.ts";
import { settleTarget, TARGET, targetPrizes } from "./target.ts";

export interface RoundOutcome {
  multiplier: number;
  raw: number;
}

export interface Ending {
  raw: number;
  /** Only an archive can say that the player cashed out by hand, and where. */
  stoppedAt?: number;
}

/** Of a stop by hand, all that can be said is that it lies between 1 and the target. */
function settleStop(stoppedAt: number, target: number): Paid {
  return paid({
    multiplier: Math.min(target, Math.max(1, stoppedAt)),
    evidence: stoppedAt > target ? "second-hand" : "real",
  });
}

function roundGame<Id extends ChainGame>(
  id: Id,
  playerReturn: number,
): Game<Id, None, RoundOutcome, Ending, Target, None> {
  return {
    id,
    checkedAgainst: "rounds",
    round: { defaultSalt: currentSalt(id) },
    options: {},
    draw(stream) {
      const word = stream.word();
      const uncapped = (WORD_VALUES / (word + 1)) * playerReturn;
      const raw = Math.max(1, uncapped);
      const multiplier = cutToCents(raw);
      stream.trace?.formula(`${WORD_VALUES} ÷ (${word} + 1) × ${playerReturn} = ${uncapped} → ${multiplier}`);
      return { multiplier, raw };
    },
    headline: multiplierOf,
    choices: () => ({ target: TARGET }),
    settle: ({ raw, stoppedAt }, { target }) =>
      stoppedAt === undefined ? settleTarget(raw, target) : settleStop(stoppedAt, target),
    ...targetPrizes(playerReturn, (target) => ({
      multiplier: target,
      chance: Math.floor((WORD_VALUES * playerReturn) / target) / WORD_VALUES,
      evidence: "real",
    })),
  };
}

export const crash = roundGame("crash", 0.99);
export const slide = roundGame("slide", 0.98);
