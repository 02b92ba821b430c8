/** A bonus is a plan at a flat stake: it starts with the deposit and the bonus, and lasts until the wager is met. */
import { InputError } from "../errors.ts";
import { withoutNoise } from "../math.ts";
import { checkNumber } from "../model/check-choices.ts";
import { checkAmong, checkKeys } from "../model/options.ts";
import { MAX_BETS, MONEY } from "./limits.ts";

export const BASES = ["bonus", "both"] as const;
export const BONUS_KEYS = ["deposit", "amount", "times", "basis", "contribution", "cap", "sticky"];
const TIMES = { min: 0.01, max: 10_000 };

export interface Bonus {
  /** The player's own money, which may be 0, and the bonus. */
  readonly deposit: number;
  readonly amount: number;
  /** The wagering requirement, and whether it multiplies the bonus alone or the deposit too. */
  readonly times: number;
  readonly basis: (typeof BASES)[number];
  /** Per cent of each stake that counts. */
  readonly contribution: number;
  /** The most that may be withdrawn. */
  readonly cap: number | undefined;
  /** The bonus itself is taken off the withdrawal, before the cap. */
  readonly sticky: boolean;
}

export type BonusInput = Pick<Bonus, "deposit" | "amount" | "times"> & Partial<Bonus>;

export function checkBonus(input: unknown): Bonus {
  if (typeof input !== "object" || input === null) throw new InputError("bonus", "wrong-type", "object");
  checkKeys(input, BONUS_KEYS);
  const given: Partial<Record<keyof Bonus, unknown>> = input;
  const { basis = "bonus", contribution = 100, cap, sticky = false } = given;
  if (contribution === 0) throw new InputError("contribution", "counts-nothing");
  return {
    deposit: checkNumber("deposit", given.deposit, 0, MONEY.max),
    amount: checkNumber("amount", given.amount, MONEY.min, MONEY.max),
    times: checkNumber("times", given.times, TIMES.min, TIMES.max),
    basis: checkAmong("basis", { values: BASES }, basis),
    contribution: checkNumber("contribution", contribution, 1, 100),
    cap: cap === undefined ? undefined : checkNumber("cap", cap, MONEY.min, MONEY.max),
    sticky: checkAmong("sticky", { values: [false, true] }, sticky),
  };
}

/** What must be staked before anything may be withdrawn. */
export function wagerOf({ deposit, amount, times, basis, contribution }: Bonus): number {
  return withoutNoise((times * (amount + (basis === "both" ? deposit : 0)) * 100) / contribution);
}

export function limitsOf(bonus: Bonus, stake: number): { balance: number; bets: number } {
  const bets = Math.ceil(withoutNoise(wagerOf(bonus) / stake));
  if (bets > MAX_BETS) throw new InputError("stake", "wager-too-long", MAX_BETS);
  return { balance: withoutNoise(bonus.deposit + bonus.amount), bets };
}

/** What a player who has met the wager may take out of `money`. */
export function withdrawalOf({ amount, cap = Infinity, sticky }: Bonus, money: number): number {
  return Math.min(cap, Math.max(0, money - (sticky ? amount : 0)));
}
