/** The evidence that one question's trials give against fair play. */
import { SUSPICIONS } from "../model/suspicions.ts";

/** The shares of the player's wins that a crooked house might turn into losses. */
const THEFTS = [0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.75, 0.9];
/** The slices are one more. */
const QUESTIONS = SUSPICIONS.length + 1;
/** Each question at 1 in 7,000: fair play looks unusual at most once in 1,000 histories. */
const UNUSUAL_EVIDENCE = 1000 * QUESTIONS;
/** Likewise, at most once in 20. */
const UNCLEAR_EVIDENCE = 20 * QUESTIONS;
/** A theft whose likelihood ratio is this low is ruled out with 95 % confidence. */
const RULED_OUT = 1 / 20;
/** Chances are sums, so a certainty may come just short of 1. */
const CERTAIN = 1 - 1e-12;

export interface Weighed {
  readonly log10Evidence: number;
  readonly unusual: boolean;
  /** Too few happened to reassure, though not so few as to be unusual. */
  readonly unclear: boolean;
}

export interface Question extends Weighed {
  readonly trials: number;
  readonly happened: number;
  readonly expected: number;
  /** The least even share of the events whose theft is ruled out; 1 if none is. */
  readonly bound: number;
}

export function weigh(logEvidence: number): Weighed {
  const unusual = logEvidence >= Math.log(UNUSUAL_EVIDENCE);
  return {
    log10Evidence: logEvidence / Math.LN10,
    unusual,
    unclear: !unusual && logEvidence >= Math.log(UNCLEAR_EVIDENCE),
  };
}

/** The logarithm of a sum, from the logarithms of its terms, which may be too large to add as they are. */
export function logOfSum(logs: readonly number[]): number {
  const top = logs.reduce((a, b) => Math.max(a, b));
  return top + Math.log(logs.reduce((total, log) => total + Math.exp(log - top), 0));
}

/** The trials of one question. Only the misses need their chances kept. */
export class Events {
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

  /** The logarithm of the evidence. */
  logEvidence(): number {
    return logOfSum(THEFTS.map((theft) => this.#logRatio(theft))) - Math.log(THEFTS.length);
  }

  answer(): Question {
    const counts = { trials: this.#trials, happened: this.#happened, expected: this.#expected };
    return { ...counts, ...weigh(this.logEvidence()), bound: this.#bound() };
  }
}
