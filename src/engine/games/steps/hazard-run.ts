/** What Pump and Chicken share: hazards hidden along a run, where the first one ends it. */
import type { Stream } from "../../fairness/stream.ts";
import { at } from "../../lists.ts";
import { combinations } from "../../math.ts";
import type { Prize } from "../../model/odds.ts";
import type { Difficulty } from "../../model/options.ts";

export const HAZARD_COUNTS: Record<Difficulty, number> = { easy: 1, medium: 3, hard: 5, expert: 10 };

export interface Course {
  readonly positions: readonly number[];
  /** Indexed by steps survived. The 1 at no steps is how the operator reports a bet lost at once. */
  readonly pays: Record<Difficulty, readonly number[]>;
}

export interface HazardRun {
  hazards: number[];
  safe: number;
  multiplier: number;
}

export function runCourse(stream: Stream, course: Course, difficulty: Difficulty): HazardRun {
  const hazards = stream.draw(course.positions, HAZARD_COUNTS[difficulty]);
  const safe = Math.min(...hazards);
  const multiplier = at(course.pays[difficulty], safe);
  stream.trace?.conclude(`min(${hazards.join("; ")}) = ${safe} → ${multiplier}×`);
  return { hazards, safe, multiplier };
}

function chanceOfSurviving({ positions }: Course, difficulty: Difficulty, steps: number): number {
  const hazards = HAZARD_COUNTS[difficulty];
  return combinations(positions.length - steps, hazards) / combinations(positions.length, hazards);
}

/** The prize for stopping after 1, 2, … steps. */
export function courseLadder(course: Course, difficulty: Difficulty): Prize[] {
  return course.pays[difficulty]
    .map((multiplier, steps) => ({ multiplier, chance: chanceOfSurviving(course, difficulty, steps) }))
    .slice(1);
}

/** The chance that each multiplier is the highest on offer. */
export function courseCeilings(course: Course, difficulty: Difficulty): Prize[] {
  return course.pays[difficulty].map((multiplier, steps) => ({
    multiplier,
    chance: chanceOfSurviving(course, difficulty, steps) - chanceOfSurviving(course, difficulty, steps + 1),
  }));
}
