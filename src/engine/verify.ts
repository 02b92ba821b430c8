import { drawBet, type Explanation, explainBet } from "./draw.ts";
import type { Seeds } from "./fairness/blocks.ts";
import { type GameId, getGame, type OptionsOf, type OutcomeOf } from "./games/registry.ts";

export type BetInput<Id extends GameId> = (Seeds | { readonly hash: string; readonly salt?: string }) &
  Partial<OptionsOf<Id>>;

/** The outcome that a bet had to have. Throws an `InputError` on invalid input. */
export function verify<Id extends GameId>(game: Id, input: BetInput<Id>): OutcomeOf<Id> {
  return drawBet(getGame(game), input).outcome as OutcomeOf<Id>;
}

/** `verify`, with every step of the working and whatever in this result is unconfirmed. */
export function explain<Id extends GameId>(game: Id, input: BetInput<Id>): Explanation<Id> {
  return explainBet(getGame(game), input) as Explanation<Id>;
}
