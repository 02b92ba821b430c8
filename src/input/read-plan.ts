import { MAX_NONCE } from "../engine/fairness/inputs.ts";
import type { AnyGame } from "../engine/games/registry.ts";
import { findGame } from "../engine/games/registry.ts";
import { checkNumber } from "../engine/model/check-choices.ts";
import { checkBetCount, checkPlan, plannedChoicesOf } from "../engine/simulator/check-plan.ts";
import { MAX_BETS } from "../engine/simulator/limits.ts";
import type { Plan, PlanGame, RealSeeds } from "../engine/simulator/plan.ts";
import { OWN_TABLE } from "../engine/simulator/plan.ts";
import { SYSTEMS, type System } from "../engine/simulator/rules.ts";
import { SLOT } from "../engine/slots/slot-figures.ts";
import { Form } from "./form.ts";
import { readMoney, readOption } from "./read-choice.ts";
import type { RepeatedPlay } from "./read-choices.ts";
import { readChoices } from "./read-choices.ts";
import { FIRST_NONCE } from "./read-job.ts";
import { readWhole } from "./read-number.ts";
import { readPrizes } from "./read-prizes.ts";
import { readRules } from "./read-rules.ts";
import { readNonce, readSeedPair } from "./read-seeds.ts";
import { readSlots } from "./read-slot.ts";
import type { Params } from "./route.ts";

export interface TypedPlan {
  /** Undefined for a slot or a table of the player's own, and while an option is refused. */
  readonly play: RepeatedPlay | undefined;
  /** Present once everything is there and valid. There are several for a slot of unknown volatility. */
  readonly plans: readonly Plan[] | undefined;
}

function readPlannedPlay(form: Form, game: AnyGame): RepeatedPlay | undefined {
  const options = form.readOptions(game);
  if (!form.complete) return undefined;
  const specs = plannedChoicesOf(game, options);
  return { form, options, specs, ...readChoices(form, specs) };
}

function readSystem(field: string, text: string): System {
  return readOption(field, { values: SYSTEMS }, text.replace(/['’]/, ""));
}

/** Undefined if the rules are the player's own, or the system is not one of ours. */
export function systemIn(params: Params): System | undefined {
  return params.rules?.trim()
    ? undefined
    : new Form(params).read("system", (field, text) => readSystem(field, text || "flat"));
}

/** Give it a form of its own where a plan should run while its seeds are still being typed. */
export function readRealSeeds(form: Form): RealSeeds | undefined {
  if (!form.params.server && !form.params.client) return undefined;
  const pair = readSeedPair(form);
  const from = form.read(
    "from",
    (field, text) => checkNumber(field, readNonce(field, text), 0, MAX_NONCE - MAX_BETS),
    FIRST_NONCE,
  );
  return pair && from !== undefined ? { ...pair, from } : undefined;
}

/** So many bets at one stake, with a balance if one is given. */
export function readSitting(form: Form): object {
  return {
    stake: form.read("stake", readMoney),
    bets: form.read("bets", (field, text) => checkBetCount(field, readWhole(field, text))),
    balance: form.readOptional("balance", readMoney),
  };
}

/** A sitting, with the player's goal and rules. */
export function readStaking(form: Form): object {
  return {
    ...readSitting(form),
    goal: form.readOptional("goal", readMoney),
    system: form.readOptional("system", readSystem),
    rules: form.readOptional("rules", (_, text) => readRules(text)),
  };
}

/** What is bet on, together with what `readRest` makes of the form's other fields. */
export function readPlan(form: Form, id: PlanGame, readRest: (form: Form) => object): TypedPlan {
  const game = findGame(id);
  const play = game && readPlannedPlay(form, game);
  const prizes = id === OWN_TABLE ? form.read("prizes", readPrizes) : undefined;
  const bets = id === SLOT ? readSlots(form) : [{ ...play?.options, ...play?.complete, prizes }];
  const rest = readRest(form);
  const check = (): Plan[] | undefined => bets?.map((bet) => checkPlan(id, { ...bet, ...rest }));
  return { play, plans: form.complete ? form.check(check) : undefined };
}
