import type { Offers } from "../questions.ts";
import type { Params, Route } from "../route.ts";

export const MAX_PASTE = 50_000;

export type Refusal = "nothing" | "no-seeds" | "many-bets" | "too-long" | "unknown-game" | "broken-record";

export interface PastedBet {
  /** What is certain, named as in a link. The game is `game`. */
  readonly fields: Params;
  /** What the rest might be. */
  readonly offers?: Offers;
  /** Whether it has words that are no field, and so might tell of a game in a way that is not understood. */
  readonly hasChat?: boolean;
  /** How many rounds a list held, of which this is the first. */
  readonly rounds?: number;
}

export interface OtherCasino {
  /** Undefined if only the look of the seeds tells that they are not Stake's. */
  readonly casino: string | undefined;
  /** How a seed in the text fits a hash in it, if one does. */
  readonly fit: "text" | "bytes" | undefined;
}

export type Pasted =
  | PastedBet
  | OtherCasino
  /** One of our own links, which holds everything. */
  | { readonly route: Route }
  | { readonly refusal: Refusal; readonly name?: string };
