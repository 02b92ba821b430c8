/** What Pump and Chicken share: hazards hidden along a run, where the first one ends it. */

import type { Distribution } from "../../chance/distribution.ts";
import type { Stream } from "../../fairness/stream.ts";
import { at } from "../../lists.ts";
import { combinations, withoutNoise } from "../../math.ts";
import { memoise } from "../../memoise.ts";
import { wholeChoice } from "../../model/choices.ts";
import type { Ladder, StepsTaken } from "../../model/ladder.ts";
import { ladderWager } from "../../model/ladder.ts";
import type { Difficulty } from "../../model/options.ts";
import type { Wager } from "../../model/wager.ts";

export const HAZARD_COUNTS: Record<Difficulty, number> = { easy: 1, medium: 3, hard: 5, expert: 10 };
const RETURN = 0.98;

export interface Course {
  readonly positions: readonly number[];
  /** The game's screen, by steps survived. The 1 at no steps is how it reports a bet lost at once. */
  readonly pays: Record<Difficulty, readonly number[]>;
}

export interface HazardRun {
  hazards: number[];
  safe: number;
  multiplier: number;
}

type Options = { difficulty: Difficulty };

export function runCourse(stream: Stream, course: Course, difficulty: Difficulty): HazardRun {
  const hazards = stream.draw(course.positions, HAZARD_COUNTS[difficulty]);
  const safe = Math.min(...hazards);
  const multiplier = at(course.pays[difficulty], safe);
  stream.trace?.conclude(`min(${hazards.join("; ")}) = ${safe} → ${multiplier}×`);
  return { hazards, safe, multiplier };
}

/** In how many ways the hazards can lie beyond the first `steps`. */
function waysBeyond({ positions }: Course, difficulty: Difficulty, steps: number): number {
  return combinations(positions.length - steps, HAZARD_COUNTS[difficulty]);
}

/** The exact figure, which a bot's tests quote as the server's own (fastbet), not the screen's rounded one. */
function courseLadder(course: Course, difficulty: Difficulty): Ladder {
  const ways = waysBeyond(course, difficulty, 0);
  return course.pays[difficulty].slice(1).map((shown, step) => {
    const safeWays = waysBeyond(course, difficulty, step + 1);
    const multiplier = (RETURN * ways) / safeWays;
    const chance = safeWays / ways;
    return withoutNoise(multiplier) === shown
      ? { multiplier: shown, chance, evidence: "published" }
      : {
          multiplier,
          chance,
          evidence: "second-hand",
          doubt: { code: "unrounded-step", figures: [multiplier, shown] },
        };
  });
}

/** The chance that each figure of the screen is the highest on offer. */
export function courseChances(course: Course, difficulty: Difficulty): Distribution {
  const ways = (steps: number): number => waysBeyond(course, difficulty, steps);
  return course.pays[difficulty].map((multiplier, steps) => ({
    multiplier,
    chance: (ways(steps) - ways(steps + 1)) / ways(0),
  }));
}

export function courseWager(course: Course): Wager<Options, { safe: number }, { steps: number }, StepsTaken> {
  const ladder = memoise((difficulty: Difficulty) => courseLadder(course, difficulty));
  return ladderWager<Options, { safe: number }, { steps: number }>({
    by: "steps",
    ladder: ({ difficulty }) => ladder(difficulty),
    choices: ({ difficulty }) => ({ steps: wholeChoice(1, ladder(difficulty).length) }),
    tried: ({ steps }) => steps,
    failed: ({ safe }) => safe,
  });
}
