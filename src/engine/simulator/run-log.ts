import type { PlayedRun } from "./play-runs.ts";

/** Enough for a margin below 0.005. */
export const MOST_RUNS = 40_000;
/** A long plan stops at this many bets in all, with a wider margin. */
const MOST_BETS = 1e9;

/** A plan's runs in their order. It fills up at the same run however the work was split. */
export class RunLog {
  readonly runs: PlayedRun[] = [];
  #bets = 0;

  add(runs: readonly PlayedRun[]): void {
    for (const run of runs) {
      if (this.progress >= 1) return;
      this.runs.push(run);
      this.#bets += run.bets;
    }
  }

  /** From 0 to 1. */
  get progress(): number {
    return Math.min(1, Math.max(this.runs.length / MOST_RUNS, this.#bets / MOST_BETS));
  }
}
