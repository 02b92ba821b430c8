import type { Tail } from "../chance/distribution.ts";
import { getGame } from "../games/registry.ts";
import { combinations, toHundredths } from "../math.ts";
import type { Filter, ReplayJob } from "./job.ts";

/** The headline numbers that pass: from `low` up to, but not including, `high`. */
function headlineWindow({ min = 0, seen }: Filter): { low: number; high: number } {
  if (typeof seen !== "number") return { low: min, high: Infinity };
  // A screen that shows two decimals of Tarot's 0.176 may have cut it or rounded it.
  const unit = toHundredths(seen) / 100 === seen ? 0.01 : 0.0001;
  return { low: Math.max(min, seen - unit / 2), high: seen + unit * 0.999 };
}

export function matcherFor(job: ReplayJob): (outcome: object, headline: number) => boolean {
  const { recognisable } = getGame(job.game);
  const { seen } = job;
  if (!recognisable || typeof seen !== "object") {
    const { low, high } = headlineWindow(job);
    return (_outcome, headline) => headline >= low && headline < high;
  }
  return (outcome) => {
    const items = recognisable.of(outcome);
    return recognisable.ordered
      ? seen.every((item, index) => items[index] === item)
      : seen.every((item) => items.includes(item));
  };
}

/** The chance that any one bet matches by luck alone; undefined for the slots, which have no exact odds. */
export function chanceOfMatch(job: ReplayJob, tail: Tail | undefined): number | undefined {
  const { recognisable } = getGame(job.game);
  const { seen } = job;
  if (!recognisable || typeof seen !== "object") {
    const { low, high } = headlineWindow(job);
    return tail && Math.max(0, tail(low) - tail(high));
  }
  const size = recognisable.items.length;
  if (!recognisable.ordered) {
    return combinations(recognisable.length(job.options), seen.length) / combinations(size, seen.length);
  }
  return seen.reduce<number>((chance, _, drawn) => chance / (recognisable.repeats ? size : size - drawn), 1);
}
