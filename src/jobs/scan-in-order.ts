/** The replay's scheduler, for the site's workers, the command's threads and the package's own thread alike. */
import type { NonceRange } from "../engine/replay/job.ts";
import { lengthOf } from "../engine/replay/job.ts";
import type { Tally } from "../engine/replay/tally.ts";

/** One thread's way of scanning a piece. */
export type Scanner = (piece: NonceRange) => Promise<Tally>;

/** A bet's cost varies a hundredfold between games, so each piece is sized to take about this long. */
const PIECE_MILLISECONDS = 30;
const FIRST_PIECE = 1000;
const NONCES_WORTH_A_THREAD = 50_000;

export function threadsFor(range: NonceRange, cores: number): number {
  return Math.min(cores, Math.ceil(lengthOf(range) / NONCES_WORTH_A_THREAD));
}

/** A scanner with its pieces in a queue, and the size that suits it. */
class Lane {
  size = FIRST_PIECE;
  readonly #scan: Scanner;
  #last: Promise<unknown> = Promise.resolve();

  constructor(scan: Scanner) {
    this.#scan = scan;
  }

  scan(piece: NonceRange): Promise<Tally> {
    const tally = this.#last.then(async () => {
      const asked = performance.now();
      const scanned = await this.#scan(piece);
      this.size = Math.ceil(scanned.scanned * Math.min(8, PIECE_MILLISECONDS / (performance.now() - asked)));
      return scanned;
    });
    this.#last = tally;
    // A piece that was asked for ahead may fail after the reader has left.
    tally.catch(() => {});
    return tally;
  }
}

/** Pieces that each lane is given ahead, so that it need not wait for a slower one. */
const AHEAD = 3;

/** The range's tallies in nonce order. Work stays a few pieces ahead of the reader, so memory stays flat. */
export async function* scanInOrder(range: NonceRange, scanners: readonly Scanner[]): AsyncGenerator<Tally> {
  const total = lengthOf(range);
  const waiting: { lane: Lane; tally: Promise<Tally> }[] = [];
  let handedOut = 0;

  function handOut(lane: Lane): void {
    if (handedOut >= total) return;
    const from = range.from + handedOut;
    handedOut = Math.min(total, handedOut + lane.size);
    waiting.push({ lane, tally: lane.scan({ from, to: range.from + (handedOut - 1) }) });
  }

  const lanes = scanners.map((scan) => new Lane(scan));
  for (let round = 0; round < AHEAD; round++) lanes.forEach(handOut);
  for (let next = waiting.shift(); next; next = waiting.shift()) {
    const tally = await next.tally;
    handOut(next.lane);
    yield tally;
  }
}
