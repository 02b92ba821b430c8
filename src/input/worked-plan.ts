/**
 * What the simulator fills in, in the player's sight, where a link has no whole plan. `sample` names the part that
 * gives way as soon as the player makes a choice: the `play` on a board, or the `system`.
 */

import { attempt, InputError } from "../engine/errors.ts";
import { findGame } from "../engine/games/registry.ts";
import { examplePlayOf } from "../engine/model/example-play.ts";
import { plannedChoicesOf } from "../engine/simulator/check-plan.ts";
import { MONEY } from "../engine/simulator/limits.ts";
import { SLOT } from "../engine/slots/slot-figures.ts";
import { Form } from "./form.ts";
import { readMoney } from "./read-choice.ts";
import { takesTouches } from "./read-choices.ts";
import type { Params } from "./route.ts";
import { paramsOf, pickParams } from "./route.ts";
import { writeStake } from "./write-choice.ts";

const STAKES_IN_BALANCE = 100;
const EXAMPLE_RTP = "96";
/** It returns 96 % too. */
const EXAMPLE_TABLE = "2:0.38,10:0.02";

export function usualBalanceFor(stake = "1"): string {
  const amount = attempt(() => readMoney("stake", stake));
  return writeStake(Math.min(MONEY.max, STAKES_IN_BALANCE * (amount instanceof InputError ? 1 : amount)));
}

/** An example of the game's play, a table's prizes or a slot's RTP, unless `params` have begun one. */
export function workedPlay(id: string, params: Params = {}): Params {
  if (id === SLOT) return params.rtp === undefined ? { rtp: EXAMPLE_RTP } : {};
  const game = findGame(id);
  if (!game) return params.prizes === undefined ? { prizes: EXAMPLE_TABLE } : {};
  const form = new Form(params);
  const options = form.readOptions(game);
  const specs = form.complete ? plannedChoicesOf(game, options) : {};
  const names = Object.keys(specs);
  if (names.length === 0 || names.some((name) => params[name] !== undefined)) return {};
  return {
    ...pickParams(paramsOf(examplePlayOf(game, options)), names),
    ...(takesTouches(specs) && { sample: "play" }),
  };
}

/** A link that gives the number of bets is taken as it is: whatever else it leaves out is left out on purpose. */
export function workedPlan(id: string, params: Params): Params {
  if (params.bets !== undefined) return {};
  const play = workedPlay(id, params);
  const isBare = Object.entries(params).every(([name, value]) => name === "lang" || value === undefined);
  const own = findGame(id)?.own;
  if (isBare && own) return paramsOf({ ...own, bets: 100 });
  const { stake = "1", balance = usualBalanceFor(stake) } = params;
  return {
    ...play,
    stake,
    bets: "1000",
    balance,
    ...(isBare && id === "dice" && { system: "martingale", sample: "system" }),
  };
}
