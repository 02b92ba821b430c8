/** Consecutive bets in which something did not happen. */
export interface Drought {
  readonly from: number;
  readonly length: number;
}

/** The droughts of a stretch of nonces: enough to join it exactly to its neighbours. */
export interface Droughts {
  readonly from: number;
  readonly scanned: number;
  /** How many bets come before the first event, and after the last. Both are `scanned` if there is none. */
  readonly leading: number;
  readonly trailing: number;
  readonly longest: Drought;
}

export class DroughtCounter {
  readonly #from: number;
  #leading: number | undefined;
  /** The offset of the first bet after the last event. */
  #since = 0;
  #longest: Drought;

  constructor(from: number) {
    this.#from = from;
    this.#longest = { from, length: 0 };
  }

  /** Offsets from the first nonce, ascending. */
  happenedAt(offset: number): void {
    this.#leading ??= offset;
    this.#endAt(offset);
    this.#since = offset + 1;
  }

  after(scanned: number): Droughts {
    this.#endAt(scanned);
    const [leading, trailing] = [this.#leading ?? scanned, scanned - this.#since];
    return { from: this.#from, scanned, leading, trailing, longest: this.#longest };
  }

  #endAt(offset: number): void {
    const length = offset - this.#since;
    if (length > this.#longest.length) this.#longest = { from: this.#from + this.#since, length };
  }
}

/** `second` starts where `first` ends. */
export function joinDroughts(first: Droughts, second: Droughts): Droughts {
  const across = { from: second.from - first.trailing, length: first.trailing + second.leading };
  return {
    from: first.from,
    scanned: first.scanned + second.scanned,
    leading: first.leading < first.scanned ? first.leading : across.length,
    trailing: second.trailing < second.scanned ? second.trailing : across.length,
    longest: [first.longest, across, second.longest].reduce((a, b) => (b.length > a.length ? b : a)),
  };
}
