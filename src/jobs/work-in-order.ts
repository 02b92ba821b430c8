/** Shares a range of nonces or runs among the site's workers, the command's threads or the package's own thread. */
import type { NonceRange } from "../engine/replay/job.ts";
import { lengthOf } from "../engine/replay/job.ts";

/** One thread's way of doing a piece. */
export type PieceWorker<Result> = (piece: NonceRange) => Promise<Result>;

/** A bet's cost varies a hundredfold between games, so each piece is sized to take about this long. */
const PIECE_MILLISECONDS = 30;
const NONCES_WORTH_A_THREAD = 50_000;

export function threadsFor(range: NonceRange, cores: number): number {
  return Math.min(cores, Math.ceil(lengthOf(range) / NONCES_WORTH_A_THREAD));
}

/** A thread with its pieces in a queue, and the size that suits it. */
class Lane<Result> {
  size: number;
  readonly #work: PieceWorker<Result>;
  #last: Promise<unknown> = Promise.resolve();

  constructor(work: PieceWorker<Result>, size: number) {
    this.#work = work;
    this.size = size;
  }

  take(piece: NonceRange): Promise<Result> {
    const result = this.#last.then(async () => {
      const asked = performance.now();
      const done = await this.#work(piece);
      this.size = Math.ceil(lengthOf(piece) * Math.min(8, PIECE_MILLISECONDS / (performance.now() - asked)));
      return done;
    });
    this.#last = result;
    // A piece that was asked for ahead may fail after the reader has left.
    result.catch(() => {});
    return result;
  }
}

/** Pieces that each lane is given ahead, so that it need not wait for a slower one. */
const AHEAD = 3;

/** The results of the range's pieces, in order. Work stays a few pieces ahead of the reader, so memory stays flat. */
export async function* workInOrder<Result>(
  range: NonceRange,
  workers: readonly PieceWorker<Result>[],
  firstSize = 1000,
): AsyncGenerator<Result> {
  const total = lengthOf(range);
  const waiting: { lane: Lane<Result>; result: Promise<Result> }[] = [];
  let handedOut = 0;

  function handOut(lane: Lane<Result>): void {
    if (handedOut >= total) return;
    const from = range.from + handedOut;
    handedOut = Math.min(total, handedOut + lane.size);
    waiting.push({ lane, result: lane.take({ from, to: range.from + (handedOut - 1) }) });
  }

  const lanes = workers.map((work) => new Lane(work, firstSize));
  for (let round = 0; round < AHEAD; round++) lanes.forEach(handOut);
  for (let next = waiting.shift(); next; next = waiting.shift()) {
    const result = await next.result;
    handOut(next.lane);
    yield result;
  }
}
