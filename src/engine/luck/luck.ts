/** How lucky: every trial played again, with the same dollar stake and fresh luck. It describes, and proves nothing. */

import { at, times } from "../lists.ts";
import { REPLAYS, replayJumps, seededRandom } from "./replay-jumps.ts";
import type { TrialGroup } from "./split-trials.ts";
import { splitTrials } from "./split-trials.ts";
import type { TrialOdds, TriedBet } from "./trial.ts";

const SEED = 584_500;
const BARS = 30;

export interface Luck {
  /** The bets that had trials and a stake in dollars, and those stakes. */
  readonly bets: number;
  readonly staked: number;
  /** Their result by the rules. */
  readonly net: number;
  /** The shares of replays that end below it, and above. The rest tie. */
  readonly worse: number;
  readonly better: number;
  /** From the 5th percentile to the 95th. */
  readonly usual: readonly [low: number, high: number];
  /** The share of replays in each of equal bars. It reaches the player's result, and leaves out the farthest replays. */
  readonly spread: { readonly from: number; readonly to: number; readonly bars: readonly number[] };
}

function groupTrials(bets: readonly TriedBet[]): TrialGroup[] {
  const counts = new Map<TrialOdds, Map<number, number>>();
  for (const { trials, value = 0 } of bets) {
    for (const { odds, stake } of trials) {
      const byStake = counts.get(odds) ?? new Map<number, number>();
      counts.set(odds, byStake.set(value * stake, (byStake.get(value * stake) ?? 0) + 1));
    }
  }
  return [...counts].flatMap(([{ prizes }, byStake]) =>
    Array.from(byStake, ([stake, count]) => ({ prizes, stake, count })),
  );
}

/** The standard normal distribution function, to within 0.0002. */
function normalBelow(z: number): number {
  return (1 + Math.tanh(Math.sqrt(2 / Math.PI) * (z + 0.044715 * z ** 3))) / 2;
}

/** By Box and Muller. */
function normalDraw(random: () => number): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

function spreadOf(endings: Float64Array, net: number): Pick<Luck, "usual" | "spread"> {
  const percentile = (share: number): number => at(endings, Math.floor(share * REPLAYS));
  const [from, to] = [Math.min(net, percentile(0.005)), Math.max(net, percentile(0.98))];
  const bars = times(BARS, () => 0);
  for (const ending of endings) {
    if (ending < from || ending > to) continue;
    (bars[Math.min(BARS - 1, Math.floor((BARS * (ending - from)) / (to - from || 1)))] as number) +=
      1 / REPLAYS;
  }
  return { usual: [percentile(0.05), percentile(0.95)], spread: { from, to, bars } };
}

export function measureLuck(history: readonly TriedBet[]): Luck {
  const bets = history.filter(({ trials, value }) => trials.length > 0 && value);
  let staked = 0;
  let net = 0;
  for (const { trials, value = 0 } of bets) {
    staked += value;
    for (const { stake, multiplier } of trials) net += value * stake * (multiplier - 1);
  }

  const random = seededRandom(SEED);
  const { replayed, mean, deviation } = splitTrials(groupTrials(bets));
  const centres = replayJumps(replayed, random).map((jumps) => mean + jumps);
  // The same results, added in another order, must count as a tie.
  const tie = 1e-11 * (staked + Math.abs(net));
  const shareBeyond = (side: 1 | -1): number =>
    centres.reduce((total, centre) => {
      const lead = side * (centre - net) - tie;
      return total + (deviation > 0 ? normalBelow(lead / deviation) : Number(lead > 0));
    }, 0) / REPLAYS;

  const endings = centres.map((centre) => centre + deviation * normalDraw(random)).sort();
  return {
    bets: bets.length,
    staked,
    net,
    worse: shareBeyond(-1),
    better: shareBeyond(1),
    ...spreadOf(endings, net),
  };
}
