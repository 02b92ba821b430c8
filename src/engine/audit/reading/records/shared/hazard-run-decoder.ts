import * as v from "valibot";
import type { GameId } from "../../../../games/registry.ts";
import type { HazardRun } from "../../../../games/steps/hazard-run.ts";
import type { Game } from "../../../../model/game.ts";
import type { Difficulty } from "../../../../model/options.ts";
import type { RecordDecoder } from "../decoder.ts";
import { defineDecoder } from "../decoder.ts";
import { difficulty, position, quantity } from "./shapes.ts";

type HazardGame = Game<GameId, { difficulty: Difficulty }, HazardRun, { safe: number }, { steps: number }>;

/** Antebot logs the steps that the player meant to take, and all those that were safe. */
function botDecoder(game: HazardGame): RecordDecoder {
  return defineDecoder(game, {
    guessed: true,
    schema: v.object({ difficulty, roundTarget: position, roundResult: position }),
    options: ({ difficulty }) => ({ difficulty }),
    choices: ({ roundTarget }) => ({ steps: roundTarget }),
    facts: ({ roundResult }) => ({ safe: roundResult }),
    outcome: { recorded: ({ roundResult }) => roundResult, expected: ({ safe }) => safe },
  });
}

/** `round` is the steps survived. Only the payout tells whether the player then stopped, or fell at the next. */
export function hazardRunDecoder(game: HazardGame, stateKey: string): RecordDecoder {
  return defineDecoder(game, {
    stateKey,
    guessed: true,
    fallback: botDecoder(game),
    schema: v.object({ difficulty, round: position, payoutMultiplier: quantity }),
    options: ({ difficulty }) => ({ difficulty }),
    choices: ({ round, payoutMultiplier }) => ({ steps: payoutMultiplier > 0 ? round : round + 1 }),
    facts: ({ round }) => ({ safe: round }),
    outcome: {
      recorded: ({ round, payoutMultiplier }) => `${payoutMultiplier > 0 ? "≥ " : ""}${round}`,
      expected: ({ safe }, { round, payoutMultiplier }) =>
        payoutMultiplier > 0 && safe >= round ? `≥ ${round}` : `${safe}`,
    },
  });
}
