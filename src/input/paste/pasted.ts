import type { Params, Route } from "../route.ts";

export const MAX_PASTE = 50_000;

export type Refusal = "nothing" | "no-seeds" | "other-casino" | "unrelated" | "many-bets" | "too-long";

export type Pasted =
  /** One of our own links, which holds everything. */
  | { readonly route: Route }
  /** `fields` are named as in a link. */
  | { readonly game: string | undefined; readonly fields: Params }
  | { readonly refusal: Refusal; readonly name?: string };
