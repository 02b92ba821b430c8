import type { NonceSource } from "../fairness/kernel/nonce-blocks.ts";
import { getGame } from "../games/registry.ts";
import { DroughtCounter } from "./droughts.ts";
import { matcherFor } from "./filter.ts";
import { betsOf, isLoss, lengthOf, type ReplayJob } from "./job.ts";
import { BEST_KEPT, bestOf, type Scored, type Tally } from "./tally.ts";

/** Counting edges passed, rather than searching, has no branch for random results to mispredict. */
function barOf(edges: Float64Array, headline: number): number {
  let bar = 0;
  for (let edge = 1; edge < edges.length; edge++) bar += Number(headline >= (edges[edge] as number));
  return bar;
}

/** Plays every nonce of the job, keeping at most `maxRows` of those that match. */
export function scan(job: ReplayJob, edges: readonly number[], maxRows: number, source?: NonceSource): Tally {
  const game = getGame(job.game);
  const headlineOf = game.headline;
  const play = betsOf(job, source);
  const isMatch = matcherFor(job);
  const { from, choices, options } = job;
  const scanned = lengthOf(job);
  const bars = Float64Array.from(edges);
  const histogram = new Uint32Array(edges.length);
  const rows: number[] = [];
  let best: Scored[] = [];
  let toBeat = -Infinity;
  let matches = 0;
  let returned = 0;
  const droughts = new DroughtCounter(from);
  const losses = new DroughtCounter(from);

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
    if (choices) {
      const settlement = game.settle(outcome, choices, options);
      const multiplier = settlement.finished ? (settlement.likely ?? settlement.multiplier) : 0;
      returned += multiplier;
      if (!isLoss(multiplier)) losses.happenedAt(offset);
    }
    if (!isMatch(outcome, headline)) continue;
    matches++;
    if (rows.length < maxRows) rows.push(nonce);
    droughts.happenedAt(offset);
  }

  return {
    ...droughts.after(scanned),
    matches,
    rows,
    best,
    histogram: [...histogram],
    returned,
    losses: losses.after(scanned),
  };
}
