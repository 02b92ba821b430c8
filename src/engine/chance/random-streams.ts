/**
 * Numbered streams of fractions, each the same on every machine and thread (Doty-Humphrey's sfc32). A simulation
 * draws a billion, which would overlap in the 32-bit state of `seededRandom`.
 */
export class RandomStreams {
  // In a typed array the state stays in machine integers; in fields it would be boxed.
  readonly #state = new Int32Array(4);

  open(stream: number): void {
    this.#state.fill(1)[1] = stream;
    // Its author discards the first twelve, so that streams with near numbers are unrelated.
    for (let discarded = 0; discarded < 12; discarded++) this.next();
  }

  /** From 0 up to 1. */
  next(): number {
    const state = this.#state;
    const b = state[1] as number;
    const c = state[2] as number;
    const word = ((state[0] as number) + b + (state[3] as number)) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + word;
    (state[3] as number)++;
    return (word >>> 0) / 2 ** 32;
  }
}
