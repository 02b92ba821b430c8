import { hashSeed } from "../../fairness/commitment.ts";
import { isHash } from "../../fairness/inputs.ts";
import type { Fields } from "../reading/read-record.ts";
import type { Pair } from "./bet.ts";

/** The seed pairs that records name, and the revealed seeds that some of them carry. */
export class PairIndex {
  readonly #pairs = new Map<string, Pair>();
  /** The hash of each carried seed. Only a pair with that hash gets the seed, whatever record brought it. */
  readonly #carried = new Map<string, string>();
  #last: Pair | undefined;

  get pairs(): Pair[] {
    return [...this.#pairs.values()];
  }

  /** Seeds by their hash. */
  get carried(): Map<string, string> {
    return new Map(Array.from(this.#carried, ([seed, hash]) => [hash, seed]));
  }

  pairOf({ serverSeed, serverSeedHash, clientSeed }: Fields): Pair | undefined {
    if (serverSeed && !this.#carried.has(serverSeed)) this.#carried.set(serverSeed, hashSeed(serverSeed));
    // A bot's simulation has a seed, but no hash that was shown beforehand.
    const given = serverSeedHash ?? (serverSeed && this.#carried.get(serverSeed));
    if (!given || !clientSeed) return undefined;
    if (this.#last?.hash !== given || this.#last.clientSeed !== clientSeed) {
      if (!isHash(given)) return undefined;
      const hash = given.toLowerCase();
      this.#last = this.#pairs.get(hash + clientSeed) ?? {
        hash,
        clientSeed,
        bets: [],
        committed: false,
      };
      this.#pairs.set(hash + clientSeed, this.#last);
    }
    if (serverSeedHash) this.#last.committed = true;
    return this.#last;
  }
}
