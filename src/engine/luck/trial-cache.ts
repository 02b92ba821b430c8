import type { Distribution } from "../chance/distribution.ts";
import { DistributionPool } from "../chance/distribution-pool.ts";
import type { Attempt, Trial } from "./trial.ts";
import { trialsOf } from "./trial.ts";

/** In hands and spins. It takes a few megabytes when full. */
const MOST_WHOLE_TRIALS = 20_000;

/** Gives like bets the very same trials, so that a million of them take no room of their own. */
export class TrialCache {
  readonly #lists = new DistributionPool();
  readonly #byEnding = new Map<Distribution, Map<number | string, readonly Trial[]>>();

  readonly #wholeTrials = new Map<string, readonly Trial[]>();
  /** A small number for each part of a whole trial, which is far quicker to write into a key than a fraction is. */
  readonly #ids = new Map<unknown, number>();

  /** Undefined for a new kind of bet once the cache is full. */
  shared(attempt: Attempt): readonly Trial[] | undefined {
    if ("events" in attempt) return this.#sharedWhole(attempt);
    const isDraw = "prizes" in attempt;
    const list = this.#lists.copyOf(isDraw ? attempt.prizes : attempt.ladder);
    if (!list) return undefined;
    const endings = this.#byEnding.get(list) ?? new Map();
    const ending = isDraw ? attempt.multiplier : `${attempt.survived} ${attempt.fell}`;
    if (!endings.has(ending)) this.#byEnding.set(list, endings.set(ending, trialsOf(attempt)));
    return endings.get(ending);
  }

  #sharedWhole(trial: Trial): readonly Trial[] | undefined {
    const hasRoom = this.#wholeTrials.size < MOST_WHOLE_TRIALS;
    const idOf = (part: unknown): number | undefined => {
      if (hasRoom && !this.#ids.has(part)) this.#ids.set(part, this.#ids.size);
      return this.#ids.get(part);
    };
    let key = `${idOf(trial.prizes)} ${idOf(trial.stake)} ${idOf(trial.multiplier)}`;
    for (const { kind, cost } of trial.decisions) key += ` ${idOf(kind)}:${idOf(cost)}`;
    for (const { suspicion, chance, happened } of trial.events)
      key += ` ${idOf(suspicion)}${happened ? "+" : "-"}${idOf(chance)}`;
    if (hasRoom && !this.#wholeTrials.has(key)) this.#wholeTrials.set(key, [trial]);
    return this.#wholeTrials.get(key);
  }
}
