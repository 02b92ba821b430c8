import type { Chance, Distribution } from "../chance/distribution.ts";
import { chanceThat } from "../chance/distribution.ts";
import type { Decision } from "../model/best-play.ts";
import type { TestedEvent } from "../model/suspicions.ts";

/** A move that the player had to choose. Its `cost` is in stakes of the trial, and 0 for the best move. */
export type TrialDecision = Pick<Decision, "kind" | "cost">;

/** One draw whose prizes and chances were known beforehand: a whole bet, or one step of it. */
export interface Trial {
  /** Under best play, where there are decisions. */
  readonly prizes: Distribution;
  /** What the player had riding on it, in stakes of the bet. */
  readonly stake: number;
  readonly multiplier: number;
  readonly decisions: readonly TrialDecision[];
  /** What it adds to the test for rigging. */
  readonly events: readonly TestedEvent[];
}

/** A bet's trials, in the order played. */
export interface TriedBet {
  readonly trials: readonly Trial[];
  /** The bet's stake in dollars, where it is known. */
  readonly value: number | undefined;
  readonly game?: string;
  readonly time?: number | undefined;
}

export const countsWins = (trials: readonly Trial[]): boolean => trials[0]?.events[0]?.suspicion === "wins";

/** A bet settled by one draw. */
interface OneDraw {
  readonly prizes: Distribution;
  readonly multiplier: number;
}

/** A bet of steps. `ladder` is each stop's prize, and the whole chance of getting there. */
interface Steps {
  readonly ladder: readonly Chance[];
  readonly survived: number;
  readonly fell: boolean;
}

/** A hand of cards or a spin of reels comes as a whole trial, since only its game knows its events. */
export type Attempt = OneDraw | Steps | Trial;

export const NO_DECISIONS: readonly TrialDecision[] = [];

const BIG_PRIZE = 10;

/** A step's multiplier is a quotient, which may fall just short of the whole number that it stands for. */
function isBig(multiplier: number): boolean {
  return multiplier >= BIG_PRIZE - 1e-9;
}

function trialOf({ prizes, multiplier }: OneDraw, stake: number, winsAbove: number): Trial {
  const isWin = (result: number): boolean => result > winsAbove;
  const events: TestedEvent[] = [
    { suspicion: "wins", chance: chanceThat(prizes, isWin), happened: isWin(multiplier) },
    { suspicion: "big", chance: chanceThat(prizes, isBig), happened: isBig(multiplier) },
  ];
  return { prizes, stake, multiplier, decisions: NO_DECISIONS, events };
}

/**
 * One draw is won if it returns more than its stake. Each step up to the first failure is a trial, won if it is
 * survived. Its stake is what the player held before it, so nobody needs to know where they meant to stop.
 */
export function trialsOf(attempt: Attempt): Trial[] {
  if ("events" in attempt) return [attempt];
  if ("prizes" in attempt) return [trialOf(attempt, 1, 1)];
  const { ladder, survived, fell } = attempt;
  return ladder.slice(0, survived + Number(fell)).map((after, step) => {
    const before = ladder[step - 1] ?? { multiplier: 1, chance: 1 };
    const prize = { multiplier: after.multiplier / before.multiplier, chance: after.chance / before.chance };
    const prizes = [{ multiplier: 0, chance: 1 - prize.chance }, prize];
    return trialOf({ prizes, multiplier: step < survived ? prize.multiplier : 0 }, before.multiplier, 0);
  });
}

/** In stakes of the bet. */
export function costOfMistakes(trials: readonly Trial[]): number {
  let total = 0;
  for (const { stake, decisions } of trials) for (const { cost } of decisions) total += stake * cost;
  return total;
}
