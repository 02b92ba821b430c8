/** How lucky: every trial played again, with the same dollar stake and fresh luck. It describes, and proves nothing. */

import type { Distribution } from "../chance/distribution.ts";
import { DistributionPool } from "../chance/distribution-pool.ts";
import type { Draws } from "../chance/split-by-size.ts";
import { sumOfDraws } from "../chance/sum-of-draws.ts";
import { at, times } from "../lists.ts";
import type { TriedBet } from "./trial.ts";
import { costOfMistakes } from "./trial.ts";

const BARS = 30;

export interface Luck {
  /** The bets that had trials and a stake in dollars, and those stakes. */
  readonly bets: number;
  readonly staked: number;
  /** Their result by the rules. */
  readonly net: number;
  /** The shares of reruns that end below it, and above. The rest tie. */
  readonly worse: number;
  readonly better: number;
  /** From the 5th percentile to the 95th. */
  readonly usual: readonly [low: number, high: number];
  /** The share of reruns in each of equal bars. It reaches the player's result, and leaves out the farthest reruns. */
  readonly spread: { readonly from: number; readonly to: number; readonly bars: readonly number[] };
}

/** Like trials are counted together. Those that the pool has no room for are fetched again on each pass, one by one. */
function groupTrials(history: Iterable<TriedBet>): Iterable<Draws> {
  const pool = new DistributionPool();
  const counts = new Map<Distribution, Map<number, number>>();
  function* staked(): Generator<Draws> {
    for (const { trials, value } of history)
      if (value) for (const { prizes, stake } of trials) yield { prizes, stake: value * stake, count: 1 };
  }
  let areAllCounted = true;
  for (const { prizes, stake } of staked()) {
    const list = pool.copyOf(prizes);
    if (!list) areAllCounted = false;
    else {
      const byStake = counts.get(list) ?? new Map<number, number>();
      counts.set(list, byStake.set(stake, (byStake.get(stake) ?? 0) + 1));
    }
  }
  return {
    *[Symbol.iterator]() {
      for (const [prizes, byStake] of counts)
        for (const [stake, count] of byStake) yield { prizes, stake, count };
      if (!areAllCounted) for (const trial of staked()) if (!pool.copyOf(trial.prizes)) yield trial;
    },
  };
}

function spreadOf(endings: Float64Array, net: number): Pick<Luck, "usual" | "spread"> {
  const percentile = (share: number): number => at(endings, Math.floor(share * endings.length));
  const [from, to] = [Math.min(net, percentile(0.005)), Math.max(net, percentile(0.98))];
  const bars = times(BARS, () => 0);
  for (const ending of endings) {
    if (ending < from || ending > to) continue;
    (bars[Math.min(BARS - 1, Math.floor((BARS * (ending - from)) / (to - from || 1)))] as number) +=
      1 / endings.length;
  }
  return { usual: [percentile(0.05), percentile(0.95)], spread: { from, to, bars } };
}

/** Every rerun pays for the player's mistakes too, so that skill does not pass for luck. `history` is gone through several times. */
export function measureLuck(history: Iterable<TriedBet>): Luck {
  let [bets, staked, net, mistakes] = [0, 0, 0, 0];
  for (const { trials, value } of history) {
    if (trials.length === 0 || !value) continue;
    bets++;
    staked += value;
    mistakes += value * costOfMistakes(trials);
    for (const { stake, multiplier } of trials) net += value * stake * (multiplier - 1);
  }

  const { endings, chanceBeyond } = sumOfDraws(groupTrials(history));
  // The same results, added in another order, must count as a tie.
  const tie = 1e-11 * (staked + Math.abs(net));
  return {
    bets,
    staked,
    net,
    worse: chanceBeyond(net + mistakes, -1, tie),
    better: chanceBeyond(net + mistakes, 1, tie),
    ...spreadOf(
      endings.map((ending) => ending - mistakes),
      net,
    ),
  };
}
