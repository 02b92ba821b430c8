/**
 * What a plan stakes in streaks too rare for its runs to meet. A martingale that is thirty doublings deep stakes as much
 * at the last doubling as at the first, and no sampled run ever gets there.
 *
 * So every way that a bet can go is followed at once, each branch with its exact chance. To keep the branches few, those
 * of a kind are joined, and a rare branch never has to compete with a common one (Huber and Kim's weighted ensemble, 1996).
 */
import { RandomStreams } from "../chance/random-streams.ts";
import { sum } from "../lists.ts";
import { Branches } from "./branches.ts";
import { PlanOdds } from "./odds.ts";
import type { Plan } from "./plan.ts";
import { commonStakeOf } from "./play-runs.ts";
import { changesStake } from "./rules.ts";

/** Each figure is an average for one run. */
export interface RareStakes {
  /** What is staked above the plan's common stake, and the house edge on it. */
  readonly staked: number;
  readonly cost: number;
  /** Undefined where the branches do not agree on it. */
  readonly loss: Loss | undefined;
}

/** The chance of ending behind, and the mean loss of those who do. */
export interface Loss {
  readonly chance: number;
  readonly mean: number;
}

interface Totals {
  allStaked: number;
  staked: number;
  cost: number;
  behind: number;
  lost: number;
  /** How many branches were played. */
  work: number;
}

/** A branch is dropped once all its money, on every bet left, would add less than this share to the total staked. */
const NEGLIGIBLE = 1e-10;
const WORK_BETWEEN_PAUSES = 20_000;
/** It takes about as long as the runs of an ordinary plan of 1,000 bets. */
const MOST_WORK = 1.5e6;
/** How far the tries may lie from their mean, as a share of the total staked. */
const TOLERANCE = 0.005;
const SMALL_TRIES = 3;
/** No run has this stream. */
const STREAM = -1000;

export const NO_RARE_STAKES: RareStakes = { staked: 0, cost: 0, loss: undefined };

/** Many at first, where a short plan is decided. Later, in proportion to the runs that are still going. */
function mostBranches(plan: Plan, bets: number, stillGoing: number): number {
  return Math.max(40_000 / (bets + 50), stillGoing * Math.min(100, 1e7 / plan.bets));
}

function* followBranches(plan: Plan, timesAsMany: number, streams: RandomStreams): Generator<void, Totals> {
  const [planOdds, commonStake] = [new PlanOdds(plan), commonStakeOf(plan)];
  const branches = new Branches(plan, streams);
  const totals = { allStaked: 0, staked: 0, cost: 0, behind: 0, lost: 0, work: 0 };
  const draw = { multiplier: Number.NaN, next: (): number => draw.multiplier };
  let going = [branches.root()];
  let nextPause = WORK_BETWEEN_PAUSES;

  for (let bets = 1; going.length > 0; bets++) {
    let stillGoing = 0;
    for (const parent of going) {
      const { stake, money } = parent.run;
      const odds = planOdds.at(parent.run, stake, money);
      const rare = parent.chance * Math.max(0, stake - commonStake);
      totals.allStaked += parent.chance * stake;
      totals.staked += rare;
      totals.cost += rare * odds.edge;
      for (const way of odds.ways()) {
        const branch = branches.fork(parent, way.chance);
        const { run, chance } = branch;
        draw.multiplier = way.table.multiplierAt(streams.next());
        run.playUntil(bets, draw);
        if (!run.end && chance * run.money * (plan.bets - bets) > NEGLIGIBLE * totals.allStaked) {
          stillGoing += chance;
          branches.keep(branch);
          continue;
        }
        if (run.end && run.cleanNet < 0) {
          totals.behind += chance;
          totals.lost -= chance * run.cleanNet;
        }
        branches.drop(branch);
      }
      branches.drop(parent);
    }
    totals.work += going.length;
    going = branches.take(timesAsMany * mostBranches(plan, bets, stillGoing));
    if (totals.work < nextPause) continue;
    nextPause = totals.work + WORK_BETWEEN_PAUSES;
    yield;
  }
  return totals;
}

/** It yields now and then, so that its thread can do other work. */
export function* followRareStakes(plan: Plan): Generator<void, RareStakes> {
  if (!plan.rules.some(changesStake)) return NO_RARE_STAKES;
  const streams = new RandomStreams();
  streams.open(STREAM);
  let tries = [yield* followBranches(plan, 1, streams)];
  const affordableTries = MOST_WORK / (tries[0] as Totals).work;
  while (tries.length < Math.min(SMALL_TRIES, affordableTries))
    tries.push(yield* followBranches(plan, 1, streams));

  const mean = (name: keyof Totals): number => sum(tries.map((each) => each[name])) / tries.length;
  const spreadOf = (name: keyof Totals): number =>
    Math.max(...tries.map((each) => Math.abs(each[name] - mean(name))));
  const knowsLoss =
    tries.length > 1 &&
    mean("behind") > 0 &&
    (["behind", "lost"] as const).every((name) => spreadOf(name) <= 0.03 * mean(name));
  // Most progressions go back to their first stake, and a few branches give those all but exactly. The rest need many:
  // the spread falls with the square root of their number.
  const needed = Math.min(
    affordableTries,
    SMALL_TRIES * (spreadOf("staked") / (TOLERANCE * mean("allStaked"))) ** 2,
  );
  if (needed > 2 * SMALL_TRIES) tries = [yield* followBranches(plan, Math.min(100, needed), streams)];
  return {
    staked: mean("staked"),
    cost: mean("cost"),
    loss: knowsLoss ? { chance: mean("behind"), mean: mean("lost") / mean("behind") } : undefined,
  };
}
