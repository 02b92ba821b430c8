/**
 * Do the outcomes look rigged? Players choose stakes, games and when to stop by what has just happened, which
 * breaks ordinary p-values. A product of likelihood ratios is a martingale under fair play whatever they do, so
 * by Ville's inequality it ever reaches 1/α with a chance of at most α (Ramdas, Grünwald, Vovk and Shafer,
 * "Game-theoretic statistics and safe anytime-valid inference", 2023).
 */

import type { Suspicion } from "../model/suspicions.ts";
import { SUSPICIONS } from "../model/suspicions.ts";
import { Events, type Question } from "./events.ts";
import { type Slices, SliceTallies } from "./slices.ts";
import { countsWins, type TriedBet } from "./trial.ts";
import { raiseDetector } from "./usual-stake.ts";

/** A sample that cannot rule out even this theft is too small to reassure. */
const TELLING_BOUND = 0.2;

export interface Rigging extends Record<Suspicion, Question> {
  readonly slices: Slices;
  readonly verdict: "ordinary" | "too-few" | "unclear" | "unusual";
}

function bySuspicion<T>(make: (suspicion: Suspicion) => T): Record<Suspicion, T> {
  return Object.fromEntries(SUSPICIONS.map((suspicion) => [suspicion, make(suspicion)])) as Record<
    Suspicion,
    T
  >;
}

function verdictOn(questions: Omit<Rigging, "verdict">): Rigging["verdict"] {
  const all = Object.values(questions);
  if (all.some(({ unusual }) => unusual)) return "unusual";
  if (all.some(({ unclear }) => unclear)) return "unclear";
  return Math.min(questions.wins.bound, questions.dealer.bound) > TELLING_BOUND ? "too-few" : "ordinary";
}

/** `bets` are in the order played. */
export function testForRigging(bets: Iterable<TriedBet>): Rigging {
  const tallies = bySuspicion(() => new Events());
  const [isRaised, slices] = [raiseDetector(), new SliceTallies()];
  for (const bet of bets) {
    // Only the bets that `wins` counts make up the usual stake, and the slices.
    const isOfWins = countsWins(bet.trials);
    const asked = isOfWins ? slices.eventsOf(bet) : [];
    if (isOfWins && bet.value !== undefined && isRaised(bet.value)) asked.push(tallies.raised);
    for (const { events } of bet.trials) {
      for (const { suspicion, chance, happened } of events) {
        tallies[suspicion].add(chance, happened);
        if (suspicion === "wins") for (const each of asked) each?.add(chance, happened);
      }
    }
  }
  const questions = { ...bySuspicion((suspicion) => tallies[suspicion].answer()), slices: slices.answer() };
  return { verdict: verdictOn(questions), ...questions };
}
