import type { Item } from "./choices.ts";
import type { Payout, Prize } from "./prizes.ts";

/** What a table's rows are told apart by. */
export type Heading =
  | "prize"
  | "target"
  | "tile"
  | "caught"
  | "paid-symbol"
  | "result"
  | "bet"
  | "slot"
  | "cards"
  | "hits"
  | "steps"
  | "levels"
  | "exit"
  | "total"
  | "winning-rolls"
  | "winning-ranks"
  | "symbol"
  | "bonus-symbol"
  | "locked";

export interface PayRow {
  /** An id for the interface to word, or a count. Absent where the prize names the row. */
  readonly name?: Item;
  /** One payout, or one for each of the table's columns. */
  readonly pays: readonly Payout[];
  readonly chance?: number;
  /** Set where each row is a bet of its own. */
  readonly rtp?: number;
  /** Whether the bet in hand came to this row. */
  readonly hit: boolean;
}

export interface PayTable {
  readonly by: Heading;
  readonly columns?: readonly Item[];
  readonly rows: readonly PayRow[];
}

export function prizeRow(prize: Prize, hit: boolean, name?: Item): PayRow {
  return { name, pays: [prize], chance: prize.chance, hit };
}

/** The row of a bet that wins `prize` or nothing. */
export function betRow(prize: Prize, hit: boolean, name?: Item): PayRow {
  return { ...prizeRow(prize, hit, name), rtp: prize.multiplier * prize.chance };
}
