import type { ReactNode } from "react";
import type { ChoicesOf, GameId, OptionsOf, OutcomeOf, SettlementOf } from "../../engine/games/registry.ts";
import type { ChoiceSpecs } from "../../engine/model/choices.ts";

export interface BetOf<Id extends GameId> {
  outcome: OutcomeOf<Id>;
  options: OptionsOf<Id>;
  /** Those entered so far. */
  choices: Partial<ChoicesOf<Id>>;
  /** Undefined until there are enough of them. */
  settlement: SettlementOf<Id> | undefined;
}

export interface BoardProps<Id extends GameId> extends BetOf<Id> {
  /** What can be chosen. */
  specs: ChoiceSpecs<ChoicesOf<Id>>;
  /** The outcome in words: the text equivalent of a drawn board. */
  label: string;
  choose(changes: Partial<ChoicesOf<Id>>): void;
}

/** Draws a bet and collects the player's touches. It may read its game's tables to draw them, but decides no result or payout. */
export type BoardOf<Id extends GameId> = (props: BoardProps<Id>) => ReactNode;

/** With no outcome, a picker collects a play for bets that are yet to be drawn, as in a plan or a replay. */
export type PickerProps<Id extends GameId> = Pick<
  BoardProps<Id>,
  "options" | "choices" | "specs" | "choose"
> &
  Partial<Pick<BetOf<Id>, "outcome" | "settlement">>;

/** The part of a board that takes touches. A game that has one draws its `Board` with it. */
export type PickerOf<Id extends GameId> = (props: PickerProps<Id>) => ReactNode;
