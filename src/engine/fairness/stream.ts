import { at } from "../lists.ts";
import type { Trace } from "./trace.ts";

export const WORDS_PER_BLOCK = 8;
export const WORD_VALUES = 2 ** 32;

/** The operator prints each range of a pay table to eight decimals, and starts the next this far on. */
const TABLE_GAP = 1e-8;

/** Where a stream's HMAC-SHA256 blocks come from: @noble/hashes for one bet, the kernel for many. */
export interface BlockSource {
  /** Writes block `index` into `words`, as eight big-endian words. */
  read(index: number, words: Int32Array): void;
}

export interface TableRow {
  readonly upTo: number;
  readonly multiplier: number;
}

/** Where each item of a draw stood when it was taken. Shared, since a draw never yields; no game draws more than 52. */
const taken = new Int32Array(64);

/** The unbroken run of floats that one bet reads. With a trace, every read is written down. */
export class Stream {
  readonly trace: Trace | undefined;
  readonly #source: BlockSource;
  readonly #words = new Int32Array(WORDS_PER_BLOCK);
  #position = 0;

  constructor(source: BlockSource, trace?: Trace) {
    this.#source = source;
    this.trace = trace;
  }

  /** Back to the first float, for a source that has moved on to another bet. */
  rewind(): void {
    this.#position = 0;
  }

  /** The next four bytes, as an unsigned number. */
  word(): number {
    const slot = this.#position % WORDS_PER_BLOCK;
    if (slot === 0) {
      this.#source.read(this.#position / WORDS_PER_BLOCK, this.#words);
      this.trace?.block(this.#words);
    }
    this.#position++;
    const word = (this.#words[slot] as number) >>> 0;
    this.trace?.read(word);
    return word;
  }

  /** From 0 up to, but not including, 1. */
  float(): number {
    return this.word() / WORD_VALUES;
  }

  /** A whole number from 0 to `size` − 1. */
  pick(size: number): number {
    const position = Math.floor(this.float() * size);
    this.trace?.step({ kind: "pick", size, position });
    return position;
  }

  /** One of `items`, which stays available. */
  choose<T extends number | string>(items: readonly T[]): T {
    const position = this.pick(items.length);
    const item = at(items, position);
    this.trace?.step({ kind: "item", position, item });
    return item;
  }

  /**
   * `count` of `items`, without repeats. The operator calls this Fisher-Yates, but it swaps nothing:
   * the items left close the gap and keep their order.
   */
  draw<T extends number | string>(items: readonly T[], count: number): T[] {
    const drawn: T[] = [];
    for (let turn = 0; turn < count; turn++) {
      const position = this.pick(items.length - turn);
      taken[turn] = position;
      // Reopening each gap, latest first, finds the item with no branch for random positions to mispredict.
      let place = position;
      for (let earlier = turn - 1; earlier >= 0; earlier--)
        place += Number(place >= (taken[earlier] as number));
      const item = items[place] as T;
      this.trace?.step({ kind: "take", position, item });
      drawn.push(item);
    }
    return drawn;
  }

  /** The first row whose `upTo` the next float does not exceed. */
  lookUp<Row extends TableRow>(rows: readonly Row[]): Row {
    const float = this.float();
    const index = rows.findIndex((row) => float <= row.upTo);
    if (this.trace) noteRow(this.trace, rows, index, float);
    return at(rows, index);
  }
}

function noteRow(trace: Trace, rows: readonly TableRow[], index: number, float: number): void {
  const { upTo, multiplier } = at(rows, index);
  const below = rows[index - 1];
  trace.step({ kind: "row", above: below?.upTo ?? 0, upTo, multiplier });
  if (below && float < below.upTo + TABLE_GAP) trace.doubt("table-gap", multiplier, below.multiplier);
  if (float === upTo) trace.doubt("table-gap", multiplier, at(rows, index + 1).multiplier);
}
