import type { Bet } from "../history/bet.ts";
import { addCost, costOf, noCost } from "./cost.ts";

/** The net result as it ran, in few enough points to draw. */

export interface RunningPoint {
  readonly time: number;
  readonly net: number;
  readonly edge: number;
}

const STRETCHES = 200;

/**
 * Of each equal stretch of time it keeps the lowest point, the highest and the last, so that no swing is smoothed away.
 * `bets` count in dollars, and are in order of time. Those with no date come first, and are where the line starts.
 */
export function runningResult(bets: readonly Bet[]): RunningPoint[] {
  const start = bets.find(({ time }) => time !== undefined)?.time ?? 0;
  const length = ((bets.at(-1)?.time ?? 0) - start) / STRETCHES || 1;
  const points: RunningPoint[] = [];
  let stretch: { index: number; low: RunningPoint; high: RunningPoint; last: RunningPoint } | undefined;
  function endStretch(): void {
    if (stretch)
      points.push(...new Set([stretch.low, stretch.high, stretch.last].sort((a, b) => a.time - b.time)));
  }
  const total = noCost();
  for (const bet of bets) {
    const { time } = bet;
    if (time !== undefined && points.length === 0) points.push({ time, net: total.net, edge: total.edge });
    addCost(total, costOf(bet));
    if (time === undefined) continue;
    const point = { time, net: total.net, edge: total.edge };
    const index = Math.floor((time - start) / length);
    if (index !== stretch?.index) {
      endStretch();
      stretch = { index, low: point, high: point, last: point };
    }
    if (point.net <= stretch.low.net) stretch.low = point;
    if (point.net >= stretch.high.net) stretch.high = point;
    stretch.last = point;
  }
  endStretch();
  return points;
}
