import type { Distribution } from "../../chance/distribution.ts";
import { meanOf } from "../../chance/distribution.ts";
import type { Attempt, Trial, TriedBet } from "../../luck/trial.ts";
import { NO_DECISIONS, trialsOf } from "../../luck/trial.ts";
import type { TrialCache } from "../../luck/trial-cache.ts";
import { isOfSteps } from "../../model/ladder.ts";
import type { Prize } from "../../model/prizes.ts";
import type { ReviewedPlay } from "../../model/wager.ts";
import { longRunPrizesOf } from "../../model/wager.ts";
import type { Decoding, Fields } from "../reading/read-record.ts";
import type { RecordDecoder } from "../reading/records/decoder.ts";
import type { RecordedPlay } from "../reading/settle-record.ts";
import { optionsIn, settleRecord } from "../reading/settle-record.ts";
import type { Bet } from "./bet.ts";

/** What was fixed before a bet was drawn. */
export interface Expectations {
  /** What the stake returns on average, in its own currency. */
  readonly expectedReturn: number | undefined;
  readonly trials: Bet["trials"];
}

const NO_TRIALS: readonly Trial[] = [];

/** A long list is a game's lasting table, and too slow to add up again for every bet. */
const tableReturns = new WeakMap<readonly Prize[], number>();

function returnOf(prizes: readonly Prize[]): number {
  if (prizes.length < 20) return meanOf(prizes);
  const rtp = tableReturns.get(prizes) ?? meanOf(prizes);
  tableReturns.set(prizes, rtp);
  return rtp;
}

/** A hand counts in opening stakes, since a double or a split is part of how it was played. */
function trialOfSkill({ settlement }: RecordedPlay, prizes: Distribution, review: ReviewedPlay): Trial {
  const { stakes = 1, multiplier } = settlement;
  const decisions = review.decisions.map(({ kind, cost }) => ({ kind, cost }));
  return {
    prizes,
    stake: 1 / stakes,
    multiplier: 1 + stakes * (multiplier - 1),
    decisions,
    events: review.events,
  };
}

/** By the rules and the play's outcome, not by what was paid. */
function attemptOf(
  { game, guessed }: RecordDecoder,
  play: RecordedPlay,
  prizes = longRunPrizesOf(game, play.choices, play.options),
): Attempt | undefined {
  // A shared round is one draw for many bets, and may be left by hand. A guessed shape could mislead the test.
  if (game.round || guessed) return undefined;
  const { settlement } = play;
  if (isOfSteps(settlement)) return settlement;
  if (!prizes) return undefined;
  if (game.review) {
    const review = game.review(play.facts, play.choices);
    return review && trialOfSkill(play, prizes, review);
  }
  const { multiplier } = settlement;
  // A list of merged prizes measures luck well enough, but is too rough to accuse anybody with.
  return game.prizes
    ? { prizes, multiplier }
    : { prizes, multiplier, stake: 1, decisions: NO_DECISIONS, events: [] };
}

/** The return is by the play's own prizes, else the game's stated RTP, else the house edge that the record names. */
export function expectationsOf(
  decoding: Decoding,
  settled: RecordedPlay | undefined,
  { amount, expectedAmount }: Fields,
  cache: TrialCache,
): Expectations {
  if ("obstacle" in decoding) {
    const known = amount !== undefined && expectedAmount !== undefined;
    return { expectedReturn: known ? amount - expectedAmount : undefined, trials: NO_TRIALS };
  }
  const { game } = decoding.decoder;
  const prizes = settled && longRunPrizesOf(game, settled.choices, settled.options);
  const stated = prizes ? undefined : game.rtp(optionsIn(decoding));
  const rtp = stated ? (stated.low + stated.high) / 2 : returnOf(prizes ?? []);
  // In a game of skill, the edge is a share of the opening stake alone.
  const stakes = (game.review && settled?.settlement.stakes) ?? 1;
  const attempt = settled && attemptOf(decoding.decoder, settled, prizes);
  return {
    expectedReturn: amount && amount * (stakes === 1 ? rtp : 1 - (1 - rtp) / stakes),
    trials: attempt ? cache.shared(attempt) : NO_TRIALS,
  };
}

export function trialsOfPlay(decoding: Decoding, play: RecordedPlay | undefined): readonly Trial[] {
  const attempt = play && "decoder" in decoding ? attemptOf(decoding.decoder, play) : undefined;
  return attempt ? trialsOf(attempt) : NO_TRIALS;
}

export const hasTrials = ({ trials }: Bet): boolean => trials?.length !== 0;

/** On the outcome that the record shows. Trials that a bet does not keep are worked out again. */
export function recordedTrials({ trials, decoding }: Bet): readonly Trial[] {
  return trials ?? trialsOfPlay(decoding, "decoder" in decoding ? settleRecord(decoding) : undefined);
}

/** Whether the test for rigging takes it. */
export function isTested(bet: Bet): boolean {
  if (bet.versions || !hasTrials(bet)) return false;
  // Working a bet's trials out again is slow, and any play with exact prizes has events.
  if (!bet.trials && "decoder" in bet.decoding && bet.decoding.decoder.game.prizes) return true;
  return recordedTrials(bet).some(({ events }) => events.length > 0);
}

/** The bets as the statistics take them. Their trials last only while they are looked at. */
export function withTrials(
  bets: readonly Bet[],
  trialsOfBet: (bet: Bet) => readonly Trial[],
): Iterable<TriedBet> {
  return {
    *[Symbol.iterator]() {
      for (const bet of bets)
        yield { trials: trialsOfBet(bet), value: bet.value, game: bet.decoding.kind, time: bet.time };
    },
  };
}
