import * as v from "valibot";
import { DECK } from "../../games/cards/deck.ts";
import type { GameId, OptionsOf, OutcomeOf } from "../../games/registry.ts";
import { at } from "../../lists.ts";
import type { Payout } from "../../model/evidence.ts";
import type { Misgiving, Shown } from "../check.ts";

export interface Due extends Payout {
  /** What the state says was staked, where it does. */
  readonly staked?: number;
}

/** How one game's archived state maps onto the engine's rule for it. */
export interface RecordRule<Id extends GameId = GameId, State = unknown> {
  readonly game: Id;
  /** Keeps only what the checks need. A state that does not fit cannot be checked. */
  readonly schema: v.GenericSchema<unknown, State>;
  options?(state: State): OptionsOf<Id>;
  /** The player's target, picks or holds, as the verifier's link takes them. */
  choices?(state: State): object;
  /** What the recorded outcome pays; undefined if the record does not say enough. */
  payout(state: State): Due | undefined;
  /** Where the player's choices decide the RTP. */
  rtp?(state: State): number;
  /** Absent where the archive holds nothing that seeds could confirm. */
  readonly outcome?: {
    recorded(state: State): Shown;
    expected(outcome: OutcomeOf<Id>, state: State): Shown;
    /** Asked only when the two differ. */
    misgiving?(state: State, outcome: OutcomeOf<Id>, time: number | undefined): Misgiving | undefined;
  };
}

export function defineRule<Id extends GameId, State>(rule: RecordRule<Id, State>): RecordRule {
  return rule as unknown as RecordRule;
}

/** These are single checks, not pipes of several: a million bets run them some ten million times. */
export function between(min: number, max = Number.MAX_VALUE): v.GenericSchema<number> {
  return v.custom<number>((value) => typeof value === "number" && value >= min && value <= max);
}

export const quantity = between(0);

function isUpTo(max: number, value: unknown): boolean {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) <= max;
}

export function whole(min: number, max: number): v.GenericSchema<number> {
  return v.custom<number>((value) => isUpTo(max, value) && (value as number) >= min);
}

/** From `least` to `most` positions, each from 0 to `last`. */
export function positions(last: number, least: number, most = least): v.GenericSchema<number[]> {
  return v.custom<number[]>(
    (list) =>
      Array.isArray(list) &&
      list.length >= least &&
      list.length <= most &&
      list.every((item) => isUpTo(last, item)),
  );
}

export function listOf<T>(
  item: v.GenericSchema<unknown, T>,
  min: number,
  max = min,
): v.GenericSchema<unknown, T[]> {
  // The copy drops the spare room that a grown array keeps, which would double a bet's memory.
  return v.pipe(
    v.array(item),
    v.check(({ length }) => length >= min && length <= max),
    v.transform((items) => items.slice()),
  );
}

export function isDistinct(items: readonly unknown[]): boolean {
  return new Set(items).size === items.length;
}

export const card = v.pipe(
  whole(0, DECK.length - 1),
  v.transform((index) => at(DECK, index)),
);
