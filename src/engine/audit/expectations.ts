import type { Trial } from "../luck/trial.ts";
import type { TrialBook } from "../luck/trial-book.ts";
import { isClimb } from "../model/ladder.ts";
import type { Prize } from "../model/prizes.ts";
import { expectedReturn } from "../model/prizes.ts";
import type { Fields, Play } from "./read-record.ts";
import type { RecordedPlay } from "./settle-record.ts";
import { optionsIn } from "./settle-record.ts";

/** What was fixed before a bet was drawn. */
export interface Expectations {
  /** What the stake returns on average, in its own currency. */
  readonly expectedReturn: number | undefined;
  readonly trials: readonly Trial[];
}

const NO_TRIALS: readonly Trial[] = [];

/** A long list is a game's lasting table, and too slow to add up again for every bet. */
const tableReturns = new WeakMap<readonly Prize[], number>();

function returnOf(prizes: readonly Prize[]): number {
  if (prizes.length < 20) return expectedReturn(prizes);
  const rtp = tableReturns.get(prizes) ?? expectedReturn(prizes);
  tableReturns.set(prizes, rtp);
  return rtp;
}

/** By the rules and the recorded outcome, not by what was paid. */
function trialsOf(
  { settlement }: RecordedPlay,
  prizes: readonly Prize[] | undefined,
  book: TrialBook,
): readonly Trial[] {
  if (isClimb(settlement)) return book.ofSteps(settlement.ladder, settlement.survived, settlement.fell);
  return prizes ? book.ofDraw(prizes, settlement.multiplier) : NO_TRIALS;
}

/** The return is by the play's own prizes, else the game's stated RTP, else the house edge that the record names. */
export function expectationsOf(
  play: Play,
  settled: RecordedPlay | undefined,
  { amount, expectedAmount }: Fields,
  book: TrialBook,
): Expectations {
  if ("obstacle" in play) {
    const known = amount !== undefined && expectedAmount !== undefined;
    return { expectedReturn: known ? amount - expectedAmount : undefined, trials: NO_TRIALS };
  }
  const { game } = play.rule;
  const prizes = settled && game.prizes?.(settled.choices, settled.options);
  const stated = prizes ? undefined : game.rtp(optionsIn(play));
  const rtp = stated ? (stated.low + stated.high) / 2 : returnOf(prizes ?? []);
  return {
    expectedReturn: amount && amount * rtp,
    // A shared round is one draw for many bets, and may be left by hand. A guessed shape could mislead the test.
    trials: settled && !game.round && !play.rule.guessed ? trialsOf(settled, prizes, book) : NO_TRIALS,
  };
}
