/** Cotejo's own game: four locks tried in order, paying if all of them open up to the chosen exit. */

import { at, range } from "../../lists.ts";
import { defineGame } from "../../model/game.ts";
import { ladderTable } from "../../model/ladder.ts";
import { wholeNumber } from "../../model/options.ts";
import type { Prize } from "../../model/prizes.ts";
import { multiplierOf, orNothing } from "../../model/prizes.ts";
import { fixedPrizes } from "../../model/wager.ts";

export const STAKES = [10, 25, 50, 100] as const;
export const DEFAULT_STAKE = 25;
export const FIRST_COINS = 1000;

/** A lock opens `opens` times in `outOf`. `grossHundredths` is the return per coin at this exit. */
export const LOCKS = [
  { opens: 4, outOf: 5, grossHundredths: 120 },
  { opens: 3, outOf: 4, grossHundredths: 160 },
  { opens: 2, outOf: 3, grossHundredths: 240 },
  { opens: 1, outOf: 2, grossHundredths: 480 },
] as const;

/** The gross return at `exit`, from 1, and the chance of getting there. */
export function scoreExit(exit: number): Prize & { expectedReturn: number } {
  const tried = LOCKS.slice(0, exit);
  const ways = tried.reduce((product, lock) => product * lock.opens, 1);
  const outOf = tried.reduce((product, lock) => product * lock.outOf, 1);
  const { grossHundredths } = at(LOCKS, exit - 1);
  return {
    multiplier: grossHundredths / 100,
    chance: ways / outOf,
    evidence: "published",
    expectedReturn: (grossHundredths * ways) / (100 * outOf),
  };
}

/** What reaching `exit` pays for `stake` coins, in hundredths of a coin. */
export function prizeInHundredths(stake: number, exit: number): number {
  return stake * at(LOCKS, exit - 1).grossHundredths;
}

/** How many locks a round tries: up to the exit, or to the first that holds. */
export function locksTried(opened: readonly boolean[], exit: number): number {
  const held = opened.indexOf(false);
  return held < 0 ? exit : Math.min(exit, held + 1);
}

export const locks = defineGame(
  {
    id: "locks",
    checkedAgainst: "own",
    own: { stake: DEFAULT_STAKE, balance: FIRST_COINS },
    options: { exit: wholeNumber(1, LOCKS.length, 2) },
    draw(stream, { exit }) {
      const opened = LOCKS.map(({ opens, outOf }) => {
        const float = stream.float();
        const open = float < opens / outOf;
        stream.trace?.formula(`${float} ${open ? "<" : "≥"} ${opens}/${outOf}`);
        stream.trace?.step({ kind: "means", item: open ? "open" : "held" });
        return open;
      });
      return { opened, multiplier: opened.slice(0, exit).includes(false) ? 0 : scoreExit(exit).multiplier };
    },
    headline: multiplierOf,
  },
  fixedPrizes<{ exit: number }, { multiplier: number }>({
    prizes: ({ exit }) => orNothing(scoreExit(exit)),
    payout: ({ multiplier }) => ({ multiplier, evidence: "published" }),
    payTable: ({ multiplier }, { exit }) =>
      ladderTable("exit", range(1, LOCKS.length).map(scoreExit), multiplier > 0 ? exit : undefined),
  }),
);
