/** Crash and Slide. Source: the operator's seeding announcements, its calculator and real rounds. */
import { type ChainGame, currentSalt } from "../../fairness/chains.ts";
import { WORD_VALUES } from "../../fairness/stream.ts";
import { cutToCents } from "../../math.ts";
import { defineGame, type Game, multiplierOf } from "../../model/game.ts";
import { rtpOf } from "../../model/odds.ts";

export interface Curve {
  multiplier: number;
  raw: number;
}

function curveGame<Id extends ChainGame>(
  id: Id,
  playerReturn: number,
): Game<Id, Record<never, never>, Curve> {
  return defineGame({
    id,
    round: { defaultSalt: currentSalt(id) },
    options: {},
    play(stream) {
      const word = stream.word();
      const uncapped = (WORD_VALUES / (word + 1)) * playerReturn;
      const raw = Math.max(1, uncapped);
      const multiplier = cutToCents(raw);
      stream.trace?.formula(`${WORD_VALUES} ÷ (${word} + 1) × ${playerReturn} = ${uncapped} → ${multiplier}`);
      return { multiplier, raw };
    },
    rtp: () => rtpOf(playerReturn),
    headline: multiplierOf,
  });
}

export const crash = curveGame("crash", 0.99);
export const slide = curveGame("slide", 0.98);
