import type { Distribution } from "../chance/distribution.ts";
import { meanOf } from "../chance/distribution.ts";
import { memoise } from "../memoise.ts";
import type { Review } from "./best-play.ts";
import type { ChoiceSpecs } from "./choices.ts";
import type { PayTable } from "./pay-table.ts";
import { prizeRow } from "./pay-table.ts";
import type { Payout, Prize, Rtp } from "./prizes.ts";
import { rtpOf } from "./prizes.ts";
import type { Settlement } from "./settlement.ts";
import { paid } from "./settlement.ts";
import type { TestedEvent } from "./suspicions.ts";

/** No options, no choices or no detail. */
export type None = Record<never, never>;

/** The chances depend on cards not yet turned, or there are too many results to list. */
export type WhyNoPrizes = "depends-on-cards" | "too-many-results";

/** As much of a bet as is known: the player may still be entering it. */
export interface BetSoFar<Options, Facts, Choices, Detail> {
  readonly options: Options;
  readonly outcome: Facts;
  readonly choices: Partial<Choices>;
  readonly settlement: Settlement<Detail> | undefined;
}

/**
 * The half of a game that follows the draw. `Facts` is the part of the outcome that decides the payout, so
 * that a record can be settled as well as a draw.
 */
export interface Wager<Options = object, Facts = object, Choices = object, Detail = object> {
  choices(options: Options): ChoiceSpecs<Choices>;
  /** For examples, where the first or lowest value of a choice would make an odd play. */
  readonly examplePlay?: Partial<Choices>;
  /** Given choices within their limits. It throws an `InputError` for one that is impossible all the same. */
  settle(outcome: Facts, choices: Choices, options: Options): Settlement<Detail>;
  /** Everything that a play can pay, with exact chances that add up to 1; undefined where there is no such list. */
  prizes?(choices: Choices, options: Options): Distribution<Prize> | undefined;
  /**
   * The list for averages, luck and simulations, where that is not `prizes`: under best play and in opening bets,
   * with near prizes merged, or with a likely misprint mended.
   */
  longRunPrizes?(options: Options): Distribution<Prize> | undefined;
  /** Required of a game that has no list, for some plays or for all. */
  readonly whyNoPrizes?: WhyNoPrizes;
  /** In a game of skill, each decision against the best. Undefined for a play that its rules cannot reproduce. */
  review?(outcome: Facts, choices: Choices): ReviewedPlay | undefined;
  /** In a game of skill, the moves that are best by what the player could see at each turn. `spare` is as below. */
  bestPlay?(outcome: Facts, spare?: number): Choices;
  /** Where a play may add to its stake: the most stakes that it adds, and its list when only `spare` can be covered. */
  readonly extraStakes?: { readonly most: number; prizes(spare: number): Distribution<Prize> };
  payTables(bet: BetSoFar<Options, Facts, Choices, Detail>): readonly PayTable[];
  /**
   * The lowest and the highest over the plays that can be won, with best play where that matters. For a target it
   * holds up to 1,000×: beyond that, a draw's finite steps lower it, and `prizes` gives the exact figure.
   */
  rtp(options: Options): Rtp;
}

export interface ReviewedPlay extends Review {
  /** What the play adds to the test for rigging. */
  readonly events: readonly TestedEvent[];
}

/** The list that says how a play goes in the long run; undefined if there is none. */
export function longRunPrizesOf(
  wager: Wager,
  choices: object,
  options: object,
): Distribution<Prize> | undefined {
  return wager.longRunPrizes?.(options) ?? wager.prizes?.(choices, options);
}

export const NO_CHOICES = (): None => ({});

interface FixedPrizes<Options, Facts> {
  prizes(options: Options): readonly Prize[];
  payout(outcome: Facts, options: Options): Payout;
  /** Where the list of prizes is not the table that the game shows. */
  payTable?(outcome: Facts, options: Options): PayTable;
}

/** A wager in which the player has no say once the options are set. */
export function fixedPrizes<Options extends object, Facts>({
  payout,
  payTable,
  ...declared
}: FixedPrizes<Options, Facts>): Wager<Options, Facts, None, None> {
  const prizes = memoise(declared.prizes, (options) => Object.values(options).join());
  return {
    choices: NO_CHOICES,
    settle: (outcome, _choices, options) => paid(payout(outcome, options)),
    prizes: (_choices, options) => prizes(options),
    payTables: ({ outcome, options, settlement }) => [
      payTable?.(outcome, options) ?? {
        by: "prize",
        rows: prizes(options).map((prize) => prizeRow(prize, prize.multiplier === settlement?.multiplier)),
      },
    ],
    rtp: (options) => rtpOf(meanOf(prizes(options))),
  };
}
