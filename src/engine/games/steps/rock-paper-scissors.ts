/**
 * Confirmed by the calculator for 20 rounds. That these are the house's hands is the natural reading. A draw
 * uses a round and changes nothing; that draws alone pay 0.98 is xBot's word only.
 */

import { at, countOf, range, times } from "../../lists.ts";
import { combinations } from "../../math.ts";
import { sequenceOf } from "../../model/choices.ts";
import { defineGame } from "../../model/game.ts";
import { ladderTable, rtpOfLadder } from "../../model/ladder.ts";
import { wholeNumber } from "../../model/options.ts";
import { LOSS } from "../../model/prizes.ts";
import { paid } from "../../model/settlement.ts";
import type { Wager } from "../../model/wager.ts";
import { DOUBLING_LADDER, doubledPrize } from "./flip.ts";

export const THROWS = ["rock", "paper", "scissors"] as const;
export type Throw = (typeof THROWS)[number];

export type Turn = "win" | "draw" | "loss";

/** Each throw beats the one before it in the list. */
function boutOf(ours: Throw, theirs: Throw): Turn {
  const lead = (THROWS.indexOf(ours) - THROWS.indexOf(theirs) + THROWS.length) % THROWS.length;
  return at(["draw", "win", "loss"] as const, lead);
}

const wager: Wager<
  { rounds: number },
  { hands: readonly Throw[] },
  { guesses: readonly Throw[] },
  { readonly turns: readonly Turn[] }
> = {
  choices: ({ rounds }) => ({ guesses: sequenceOf(THROWS, rounds) }),
  settle({ hands }, { guesses }) {
    const turns: Turn[] = [];
    for (const guess of guesses) {
      turns.push(boutOf(guess, at(hands, turns.length)));
      if (turns.at(-1) === "loss") return { ...paid(LOSS), turns };
    }
    return { ...paid(doubledPrize(countOf(turns, "win"))), turns };
  },
  prizes({ guesses: { length } }) {
    const unbeaten = (2 / 3) ** length;
    const byWins = range(0, length).map((wins) => ({
      ...doubledPrize(wins),
      chance: (unbeaten * combinations(length, wins)) / 2 ** length,
    }));
    return [{ ...LOSS, chance: 1 - unbeaten }, ...byWins];
  },
  payTables: ({ settlement }) => [
    ladderTable(
      "hits",
      DOUBLING_LADDER,
      settlement?.multiplier ? countOf(settlement.turns, "win") : undefined,
    ),
  ],
  rtp: () => rtpOfLadder(DOUBLING_LADDER),
};

export const rockPaperScissors = defineGame(
  {
    id: "rock-paper-scissors",
    checkedAgainst: "calculator",
    options: { rounds: wholeNumber(1, 1000, 20) },
    draw: (stream, { rounds }) => ({ hands: times(rounds, () => stream.choose(THROWS)) }),
  },
  wager,
);
