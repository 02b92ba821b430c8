import type { Params, Route } from "../route.ts";

export const MAX_PASTE = 50_000;

export type Refusal =
  | "nothing"
  | "no-seeds"
  | "other-casino"
  | "unrelated"
  | "many-bets"
  | "too-long"
  | "unknown-game"
  | "which-game";

export interface PastedBet {
  readonly game: string | undefined;
  /** Named as in a link. */
  readonly fields: Params;
  /** What a record says happened, as the link holds it. */
  readonly record?: string | undefined;
  /** How many rounds a list held, of which this is the first. */
  readonly rounds?: number | undefined;
}

export type Pasted =
  /** One of our own links, which holds everything. */
  { readonly route: Route } | PastedBet | { readonly refusal: Refusal; readonly name?: string };
