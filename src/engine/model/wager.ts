import { memoise } from "../memoise.ts";
import type { ChoiceSpecs } from "./choices.ts";
import type { PayTable } from "./pay-table.ts";
import { prizeRow } from "./pay-table.ts";
import type { Payout, Prize, Rtp } from "./prizes.ts";
import { expectedReturn, rtpOf } from "./prizes.ts";
import type { Settlement } from "./settlement.ts";
import { paid } from "./settlement.ts";

/** No options, no choices or no detail. */
export type None = Record<never, never>;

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
  /** Given choices within their limits. It throws an `InputError` for one that is impossible all the same. */
  settle(outcome: Facts, choices: Choices, options: Options): Settlement<Detail>;
  /** Everything that a play can pay, with exact chances that add up to 1; undefined where there is no such list. */
  prizes?(choices: Choices, options: Options): readonly Prize[] | undefined;
  payTables(bet: BetSoFar<Options, Facts, Choices, Detail>): readonly PayTable[];
  /** Over every play. */
  rtp(options: Options): Rtp;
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
    rtp: (options) => rtpOf(expectedReturn(prizes(options))),
  };
}
