import type { ReactNode } from "react";
import type { GameId, OptionsOf, OutcomeOf } from "../../../engine/games/registry.ts";
import type { Params } from "../../../ui/links/route.ts";

export interface Bet<Id extends GameId> {
  outcome: OutcomeOf<Id>;
  options: OptionsOf<Id>;
  /** The link's parameters, which hold the player's target, picks or holds. */
  params: Params;
  /** The outcome in words: the text equivalent of a drawn board. */
  label: string;
}

/** How the verifier shows one game: its board, and its pay table with this bet's row marked. */
export interface Panel<Id extends GameId> {
  Board(bet: Bet<Id>): ReactNode;
  Pays(bet: Bet<Id>): ReactNode;
}
