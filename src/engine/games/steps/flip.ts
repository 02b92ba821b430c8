/** The flips are confirmed by the calculator. The prizes are second-hand (xBot, fakesino). */

import type { Stream } from "../../fairness/stream.ts";
import { at, range, times } from "../../lists.ts";
import { sequenceOf } from "../../model/choices.ts";
import { defineGame } from "../../model/game.ts";
import type { Ladder } from "../../model/ladder.ts";
import { ladderWager } from "../../model/ladder.ts";
import type { Prize } from "../../model/prizes.ts";
import type { None } from "../../model/wager.ts";

export const COIN_SIDES = ["heads", "tails"] as const;
export type Side = (typeof COIN_SIDES)[number];

const FLIPS = 20;

/** The prize after that many even-money wins in a row. Rock Paper Scissors pays the same. */
export function doubledPrize(wins: number): Prize {
  return { multiplier: (98 * 2 ** wins) / 100, chance: 2 ** -wins, evidence: "second-hand" };
}

export const DOUBLING_LADDER: Ladder = range(1, FLIPS).map(doubledPrize);

function flipCoin(stream: Stream): Side {
  const float = stream.float();
  // Exactly 0.5 is tails by the operator's description, which is why this is not `choose`.
  const side = float <= 0.5 ? "tails" : "heads";
  stream.trace?.formula(`${float} ${side === "tails" ? "≤" : ">"} 0.5`);
  stream.trace?.step({ kind: "means", item: side });
  return side;
}

export const flip = defineGame(
  {
    id: "flip",
    checkedAgainst: "calculator",
    options: {},
    draw: (stream: Stream) => ({ flips: times(FLIPS, () => flipCoin(stream)) }),
  },
  ladderWager<None, { flips: readonly Side[] }, { guesses: readonly Side[] }>({
    by: "hits",
    ladder: () => DOUBLING_LADDER,
    choices: () => ({ guesses: sequenceOf(COIN_SIDES, FLIPS) }),
    tried: ({ guesses }) => guesses.length,
    failed: ({ flips }, { guesses }) => guesses.findIndex((guess, round) => guess !== at(flips, round)),
  }),
);
