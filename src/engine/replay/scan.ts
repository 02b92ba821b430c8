import type { NonceSource } from "../fairness/kernel/nonce-blocks.ts";
import { getGame } from "../games/registry.ts";
import { matcherFor } from "./filter.ts";
import { betsOf, lengthOf, type ReplayJob } from "./job.ts";
import { BEST_KEPT, bestOf, type Scored, type Tally } from "./tally.ts";

/** Counting edges passed, rather than searching, has no branch for random results to mispredict. */
function barOf(edges: Float64Array, headline: number): number {
  let bar = 0;
  for (let edge = 1; edge < edges.length; edge++) bar += Number(headline >= (edges[edge] as number));
  return bar;
}

/** Plays every nonce of the job, keeping at most `maxRows` of those that match. */
export function scan(job: ReplayJob, edges: readonly number[], maxRows: number, source?: NonceSource): Tally {
  const headlineOf = getGame(job.game).headline;
  const play = betsOf(job, source);
  const isMatch = matcherFor(job);
  const { from } = job;
  const scanned = lengthOf(job);
  const bars = Float64Array.from(edges);
  const histogram = new Uint32Array(edges.length);
  const rows: number[] = [];
  let best: Scored[] = [];
  let toBeat = -Infinity;
  let matches = 0;
  let leading = scanned;
  let longest = { from, length: 0 };
  let drought = 0;

  function endDrought(offset: number): void {
    if (drought > longest.length) longest = { from: from + (offset - drought), length: drought };
  }

  for (let offset = 0; offset < scanned; offset++) {
    const nonce = from + offset;
    const outcome = play(nonce);
    const headline = headlineOf ? headlineOf(outcome) : 0;
    if (headlineOf) {
      (histogram[barOf(bars, headline)] as number)++;
      if (headline > toBeat) {
        best = bestOf([...best, { nonce, headline }]);
        toBeat = best[BEST_KEPT - 1]?.headline ?? -Infinity;
      }
    }
    if (!isMatch(outcome, headline)) {
      drought++;
      continue;
    }
    if (matches++ === 0) leading = offset;
    if (rows.length < maxRows) rows.push(nonce);
    endDrought(offset);
    drought = 0;
  }
  endDrought(scanned);

  return {
    from,
    scanned,
    matches,
    rows,
    best,
    histogram: [...histogram],
    leading,
    trailing: drought,
    longest,
  };
}
