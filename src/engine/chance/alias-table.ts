import type { Distribution } from "./distribution.ts";

/**
 * Draws from a distribution in constant time, however long it is (Walker's alias method, built as Vose does).
 * The chances are cut into columns of equal size, each shared by at most two results.
 */
export class AliasTable {
  /** The share of each column that goes to its first result. */
  readonly #shares: Float64Array;
  /** Each column's two multipliers, side by side. */
  readonly #multipliers: Float64Array;

  constructor(distribution: Distribution) {
    const shares = Float64Array.from(distribution, ({ chance }) => chance * distribution.length);
    const multipliers = Float64Array.from(distribution.flatMap(({ multiplier }) => [multiplier, multiplier]));
    const columns = [...shares.keys()];
    const short = columns.filter((column) => (shares[column] as number) < 1);
    const full = columns.filter((column) => (shares[column] as number) >= 1);
    while (short.length > 0 && full.length > 0) {
      const [taker, giver] = [short.pop() as number, full.pop() as number];
      multipliers[2 * taker + 1] = multipliers[2 * giver] as number;
      (shares[giver] as number) -= 1 - (shares[taker] as number);
      ((shares[giver] as number) < 1 ? short : full).push(giver);
    }
    this.#shares = shares;
    this.#multipliers = multipliers;
  }

  /** `fraction` is from 0 up to 1. */
  multiplierAt(fraction: number): number {
    const place = fraction * this.#shares.length;
    const column = place | 0;
    return this.#multipliers[
      2 * column + Number(place - column >= (this.#shares[column] as number))
    ] as number;
  }
}
