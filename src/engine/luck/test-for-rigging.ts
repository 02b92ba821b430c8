/**
 * Do the outcomes look rigged? Players choose stakes, games and when to stop by what has just happened, which
 * breaks ordinary p-values. A product of likelihood ratios is a martingale under fair play whatever they do, so
 * by Ville's inequality it ever reaches 1/α with a chance of at most α (Ramdas, Grünwald, Vovk and Shafer,
 * "Game-theoretic statistics and safe anytime-valid inference", 2023).
 */

import { sum } from "../lists.ts";
import type { Suspicion } from "../model/suspicions.ts";
import { SUSPICIONS } from "../model/suspicions.ts";
import type { TriedBet } from "./trial.ts";
import { raiseDetector } from "./usual-stake.ts";

/** The shares of the player's wins that a crooked house might turn into losses. */
const THEFTS = [0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.75, 0.9];
/** Six questions at 1 in 6,000 each: fair play looks unusual at most once in 1,000 histories. */
const UNUSUAL_EVIDENCE = 1000 * SUSPICIONS.length;
/** Likewise, at most once in 20. */
const UNCLEAR_EVIDENCE = 20 * SUSPICIONS.length;
/** A theft whose likelihood ratio is this low is ruled out with 95 % confidence. */
const RULED_OUT = 1 / 20;
/** A sample that cannot rule out even this theft is too small to reassure. */
export const TELLING_BOUND = 0.2;
/** Chances are sums, so a certainty may come just short of 1. */
const CERTAIN = 1 - 1e-12;

export interface Question {
  readonly trials: number;
  readonly happened: number;
  readonly expected: number;
  readonly log10Evidence: number;
  /** The least even share of the events whose theft is ruled out; 1 if none is. */
  readonly bound: number;
  readonly unusual: boolean;
  /** Too few happened to reassure, though not so few as to be unusual. */
  readonly unclear: boolean;
}

export interface Rigging extends Record<Suspicion, Question> {
  readonly verdict: "ordinary" | "too-few" | "unclear" | "unusual";
}

/** The trials of one question. Only the misses need their chances kept. */
class Events {
  #trials = 0;
  #happened = 0;
  #expected = 0;
  readonly #missesByChance = new Map<number, number>();

  add(chance: number, happened: boolean): void {
    if (chance <= 0 || chance >= CERTAIN) return;
    this.#trials++;
    this.#expected += chance;
    if (happened) this.#happened++;
    else this.#missesByChance.set(chance, (this.#missesByChance.get(chance) ?? 0) + 1);
  }

  /** The logarithm of how much better a theft of that share explains the events than fair play does. */
  #logRatio(theft: number): number {
    let total = this.#happened * Math.log1p(-theft);
    for (const [chance, misses] of this.#missesByChance)
      total += misses * Math.log1p((theft * chance) / (1 - chance));
    return total;
  }

  /** The ratio's logarithm is concave and starts at 0, so it crosses the threshold at most once. */
  #bound(): number {
    let [open, ruledOut] = [0, 1];
    while (ruledOut - open > 1e-9) {
      const theft = (open + ruledOut) / 2;
      if (this.#logRatio(theft) <= Math.log(RULED_OUT)) ruledOut = theft;
      else open = theft;
    }
    return ruledOut;
  }

  answer(): Question {
    const ratios = THEFTS.map((theft) => this.#logRatio(theft));
    const top = Math.max(...ratios);
    const logMean = top + Math.log(sum(ratios.map((ratio) => Math.exp(ratio - top))) / ratios.length);
    const unusual = logMean >= Math.log(UNUSUAL_EVIDENCE);
    return {
      trials: this.#trials,
      happened: this.#happened,
      expected: this.#expected,
      log10Evidence: logMean / Math.LN10,
      bound: this.#bound(),
      unusual,
      unclear: !unusual && logMean >= Math.log(UNCLEAR_EVIDENCE),
    };
  }
}

function bySuspicion<T>(make: (suspicion: Suspicion) => T): Record<Suspicion, T> {
  return Object.fromEntries(SUSPICIONS.map((suspicion) => [suspicion, make(suspicion)])) as Record<
    Suspicion,
    T
  >;
}

function verdictOn(questions: Record<Suspicion, Question>): Rigging["verdict"] {
  const all = Object.values(questions);
  if (all.some(({ unusual }) => unusual)) return "unusual";
  if (all.some(({ unclear }) => unclear)) return "unclear";
  return Math.min(questions.wins.bound, questions.dealer.bound) > TELLING_BOUND ? "too-few" : "ordinary";
}

/** `bets` are in the order played. */
export function testForRigging(bets: Iterable<TriedBet>): Rigging {
  const tallies = bySuspicion(() => new Events());
  const isRaised = raiseDetector();
  for (const { trials, value } of bets) {
    // Only the bets that `wins` counts make up the usual stake.
    const raised = trials[0]?.events[0]?.suspicion === "wins" && value !== undefined && isRaised(value);
    for (const { events } of trials) {
      for (const { suspicion, chance, happened } of events) {
        tallies[suspicion].add(chance, happened);
        if (raised && suspicion === "wins") tallies.raised.add(chance, happened);
      }
    }
  }
  const questions = bySuspicion((suspicion) => tallies[suspicion].answer());
  const verdict = verdictOn(questions);
  return { verdict, ...questions };
}
