/** What bulk work needs of SHA-256. `simd.ts` does it in WebAssembly, and `plain.ts` where that is turned off. */

/** The most nonces in a run: those that differ only in their last two digits. */
export const LONGEST_RUN = 100;

/** The HMAC of one run of nonces, with all that they share already hashed. */
export interface NonceMessage {
  readonly innerState: Int32Array;
  readonly outerState: Int32Array;
  /** The rest of the message for the run's first nonce, padded, as words. */
  readonly tail: Int32Array;
  /** How many blocks `tail` takes: one or two. */
  readonly blocks: number;
  /** The bytes of `tail` that hold the nonce's last two digits. */
  readonly tensAt: number;
  readonly unitsAt: number;
}

export interface Kernel {
  /** How many nonces cost the same as one. */
  readonly lanes: number;
  /** Eight words for each of `count` nonces, from `first` places into the run. They last until the next call. */
  hashRun(run: NonceMessage, first: number, count: number): Int32Array;
  /** Where a chain stands, as eight words. */
  readonly link: Int32Array;
  /** Replaces `link` with the SHA-256 of its hexadecimal text. */
  nextLink(): void;
}
