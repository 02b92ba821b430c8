/** Source: the operator's calculator, and the game's screen as verifierform-stake read it in May 2026. */

import type { Stream } from "../../fairness/stream.ts";
import { range } from "../../lists.ts";
import { defineGame } from "../../model/game.ts";
import type { Difficulty } from "../../model/options.ts";
import { DIFFICULTY } from "../../model/options.ts";
import { multiplierOf } from "../../model/prizes.ts";
import { type Course, courseChances, courseWager, runCourse } from "./hazard-run.ts";

export const CHICKEN_COURSE: Course = {
  positions: range(0, 19),
  pays: {
    easy: [
      1, 1.03, 1.09, 1.15, 1.23, 1.31, 1.4, 1.51, 1.63, 1.78, 1.96, 2.18, 2.45, 2.8, 3.27, 3.92, 4.9, 6.53,
      9.8, 19.6,
    ],
    medium: [
      1, 1.15, 1.37, 1.64, 2, 2.46, 3.07, 3.91, 5.08, 6.77, 9.31, 13.3, 19.95, 31.92, 55.86, 111.72, 279.3,
      1117.2,
    ],
    hard: [
      1, 1.31, 1.77, 2.46, 3.48, 5.06, 7.59, 11.81, 19.18, 32.89, 60.29, 120.59, 271.32, 723.52, 2532.32,
      15193.92,
    ],
    expert: [1, 1.96, 4.14, 9.31, 22.61, 60.29, 180.88, 633.08, 2743.35, 16460.08, 181060.88],
  },
};

export const chicken = defineGame(
  {
    id: "chicken",
    checkedAgainst: "calculator",
    options: { difficulty: DIFFICULTY },
    draw: (stream: Stream, { difficulty }: { difficulty: Difficulty }) =>
      runCourse(stream, CHICKEN_COURSE, difficulty),
    headline: multiplierOf,
    headlineChances: ({ difficulty }) => courseChances(CHICKEN_COURSE, difficulty),
  },
  courseWager(CHICKEN_COURSE),
);
