import { chanceOfLosingRun } from "../chance/losing-run.ts";
import type { Drought } from "./droughts.ts";
import type { ReplayExpectation } from "./expectation.ts";
import type { Scored, Tally } from "./tally.ts";

/** What a replay found, beside what the odds say. */
export interface ReplayResult {
  readonly scanned: number;
  readonly matches: number;
  /** The first 100,000 that match. */
  readonly nonces: readonly number[];
  /** How many matches luck alone would give; undefined for the slots, which have no exact odds. */
  readonly byChance: number | undefined;
  /** The highest headline numbers, matching or not. */
  readonly best: readonly Scored[];
  /** The longest run without a match. */
  readonly drought: Drought;
  readonly play: PlayResult | undefined;
}

export interface PlayResult {
  readonly averageReturn: number;
  readonly rtp: number;
  /** `chance` is that of one as long or longer in this many bets. */
  readonly losingRun: Drought & { readonly chance: number };
}

function playOf(
  { scanned, returned, losses }: Tally,
  odds: NonNullable<ReplayExpectation["play"]>,
): PlayResult {
  return {
    // The sum's last digits depend on how the range was split among threads.
    averageReturn: Number((returned / scanned).toPrecision(8)),
    rtp: odds.rtp,
    losingRun: {
      ...losses.longest,
      chance: chanceOfLosingRun(scanned, losses.longest.length, odds.lossChance),
    },
  };
}

export function resultOf(tally: Tally, plan: ReplayExpectation | undefined): ReplayResult {
  const { scanned, matches, rows, best, longest } = tally;
  return {
    scanned,
    matches,
    nonces: rows,
    byChance: plan?.matchChance === undefined ? undefined : plan.matchChance * scanned,
    best,
    drought: longest,
    play: plan?.play && scanned > 0 ? playOf(tally, plan.play) : undefined,
  };
}
