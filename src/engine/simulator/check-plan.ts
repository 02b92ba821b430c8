/** Holds a plan to its limits. The page, the command and the package all come through here. */

import type { Chance } from "../chance/distribution.ts";
import { InputError } from "../errors.ts";
import { checkSeed, checkWholeNumber, MAX_NONCE } from "../fairness/inputs.ts";
import type { AnyGame, ChoicesOf, GameId, OptionsOf } from "../games/registry.ts";
import { getGame } from "../games/registry.ts";
import { sum } from "../lists.ts";
import { checkChoices, checkDecimals, checkNumber } from "../model/check-choices.ts";
import { checkAmong, checkKeys, checkOptions } from "../model/options.ts";
import type { SlotInput } from "../slots/slot-figures.ts";
import { checkSlot, SLOT, SLOT_KEYS } from "../slots/slot-figures.ts";
import type { BonusInput } from "./bonus.ts";
import { checkBonus, limitsOf } from "./bonus.ts";
import { checkRules } from "./check-rules.ts";
import { MAX_BETS, MAX_MULTIPLIER, MAX_PRIZES, MONEY } from "./limits.ts";
import type { Plan, PlanGame, PlannedBet, RealSeeds } from "./plan.ts";
import { OWN_TABLE, prizesOfBet, SLACK } from "./plan.ts";
import type { Rule, SavedStrategy, System } from "./rules.ts";
import { changesStake, rulesOfSystem, SYSTEMS } from "./rules.ts";

type Staking = Pick<Plan, "bets" | "balance" | "goal" | "system"> & {
  readonly rules?: readonly Rule[] | SavedStrategy | readonly SavedStrategy[];
};

type BetInput<Id extends PlanGame> = Id extends GameId
  ? Partial<OptionsOf<Id> & ChoicesOf<Id> & RealSeeds>
  : Id extends typeof SLOT
    ? SlotInput
    : Pick<Plan, "prizes">;

export type PlanInput<Id extends PlanGame> = Pick<Plan, "stake"> &
  (Staking | { readonly bonus: BonusInput }) &
  BetInput<Id>;

const STAKING_KEYS = ["stake", "bets", "balance", "goal", "system", "rules", "bonus"];
const SEED_KEYS = ["serverSeed", "clientSeed", "from"];

type Given = Readonly<Record<string, unknown>>;

/** Blackjack and Video Poker are played the best way, so a plan makes none of their choices. */
export function plannedChoicesOf(game: AnyGame, options: object): object {
  return game.bestPlay ? {} : game.choices(options);
}

export function checkPrizes(field: string, given: unknown): Chance[] {
  if (given === undefined) throw new InputError(field, "missing");
  if (!Array.isArray(given)) throw new InputError(field, "not-a-list");
  if (given.length === 0) throw new InputError(field, "missing");
  if (given.length > MAX_PRIZES) throw new InputError(field, "too-many-items", MAX_PRIZES);
  const prizes = Array.from(given, (prize) => ({
    multiplier: checkNumber(field, prize?.multiplier, 0, MAX_MULTIPLIER),
    chance: checkNumber(field, prize?.chance, 0, Infinity),
  }));
  if (sum(prizes.map(({ chance }) => chance)) > 1 + SLACK) throw new InputError(field, "chances-above-one");
  return prizes;
}

export function checkBetCount(field: string, given: unknown): number {
  return checkWholeNumber(field, checkNumber(field, given, 1, MAX_BETS));
}

function checkBet(id: PlanGame, given: Given): PlannedBet {
  if (id === OWN_TABLE) {
    checkKeys(given, [...STAKING_KEYS, "prizes"]);
    return { game: id, options: {}, choices: {}, prizes: checkPrizes("prizes", given.prizes) };
  }
  if (id === SLOT) {
    checkKeys(given, [...STAKING_KEYS, ...SLOT_KEYS]);
    return { game: id, options: {}, choices: {}, slot: checkSlot(given) };
  }
  const game = getGame(id);
  const options = checkOptions<object>(game.options, given);
  const specs = plannedChoicesOf(game, options);
  checkKeys(given, [...STAKING_KEYS, ...SEED_KEYS, ...Object.keys({ ...options, ...specs })]);
  const choices = checkChoices<object>(specs, given);
  checkDecimals(specs, choices);
  const bet = { game: id, options, choices };
  prizesOfBet(bet);
  return bet;
}

function checkStaking(
  game: PlanGame,
  given: Given,
  stake: number,
): { system: System | undefined; rules: Rule[] } {
  if (given.rules === undefined) {
    const system = checkAmong(
      "system",
      { values: SYSTEMS },
      given.system === undefined ? "flat" : given.system,
    );
    return { system, rules: rulesOfSystem(system, stake) };
  }
  if (given.system !== undefined) throw new InputError("rules", "system-and-rules");
  const rules = checkRules(given.rules, game);
  return { system: rules.length === 0 ? "flat" : undefined, rules };
}

function checkSeeds(game: PlanGame, given: Given, bets: number): RealSeeds | undefined {
  if (SEED_KEYS.every((key) => given[key] === undefined)) return undefined;
  if (getGame(game).round) throw new InputError("game", "no-nonces");
  return {
    serverSeed: checkSeed("serverSeed", given.serverSeed),
    clientSeed: checkSeed("clientSeed", given.clientSeed),
    from: checkNumber("from", checkWholeNumber("from", given.from), 0, MAX_NONCE - bets + 1),
  };
}

const checkMoney = (given: Given, field: string): number =>
  checkNumber(field, given[field], MONEY.min, MONEY.max);

/** What ends a run: the player's own limits, or a bonus's terms. */
function checkLimits(given: Given, stake: number): Pick<Plan, "bets" | "balance" | "goal" | "bonus"> {
  if (given.bonus === undefined) {
    const bets = checkBetCount("bets", given.bets);
    const [balance, goal] = ["balance", "goal"].map((field) =>
      given[field] === undefined ? undefined : checkMoney(given, field),
    );
    return { bets, balance, goal };
  }
  const ownLimits = { ...given, system: given.system === "flat" ? undefined : given.system } as Given;
  const clash = ["bets", "balance", "goal", "rules", "system"].find((key) => ownLimits[key] !== undefined);
  if (clash) throw new InputError(clash, "not-with-bonus");
  const bonus = checkBonus(given.bonus);
  return { ...limitsOf(bonus, stake), bonus };
}

export function checkPlan(game: PlanGame, input: object): Plan {
  const given: Given = { ...input };
  const bet = checkBet(game, given);
  const stake = checkMoney(given, "stake");
  const limits = checkLimits(given, stake);
  const { bets, balance } = limits;
  const { system, rules } = checkStaking(game, given, stake);
  if (balance !== undefined && stake > balance) throw new InputError("stake", "stake-above-balance");
  const needsBalance = (rule: Rule): boolean =>
    changesStake(rule) || (rule.type === "profit" && rule.on.profitType === "balance");
  if (balance === undefined && rules.some(needsBalance)) throw new InputError("balance", "needs-balance");
  return { ...bet, stake, ...limits, system, rules, seeds: checkSeeds(game, given, bets) };
}
