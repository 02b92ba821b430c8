import type { Chance, Distribution } from "./distribution.ts";

/** In prizes. It holds the plays of any ordinary history, and takes a few megabytes when full. */
const CAPACITY = 8000;

/** A number that equal lists share. It is several times quicker to make than their text. */
function fingerprintOf(list: Distribution): number {
  let print = 0;
  for (const { multiplier, chance } of list) print = print * Math.SQRT1_2 + Math.PI * multiplier + chance;
  return print;
}

function areEqual(a: Distribution, b: Distribution): boolean {
  const isInBoth = ({ multiplier, chance }: Chance, place: number): boolean =>
    multiplier === b[place]?.multiplier && chance === b[place].chance;
  return a === b || (a.length === b.length && a.every(isInBoth));
}

/** One copy of each distinct list, up to a fixed number of prizes, since Roulette's chips can make every bet's list new. */
export class DistributionPool {
  readonly #lists = new Map<number, Distribution>();
  #size = 0;

  /** The pool's copy of `list`; undefined if it has none, and no room. */
  copyOf(list: Distribution): Distribution | undefined {
    const print = fingerprintOf(list);
    const known = this.#lists.get(print);
    if (known) return areEqual(known, list) ? known : undefined;
    if (this.#size + list.length > CAPACITY) return undefined;
    this.#size += list.length;
    this.#lists.set(print, list);
    return list;
  }
}
