/** A plan's sums and shares, as its answer prints them. */
import { findGame } from "../../engine/games/registry.ts";
import type { Plan } from "../../engine/simulator/plan.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { FORMATS, type Format } from "../../i18n/format.ts";
import { simulationWords } from "../../i18n/messages/simulation-words.ts";

export interface PlanFigures {
  /** Rounded, as befits a sampled figure. */
  money(value: number): string;
  /** With its sign, whichever it is. */
  signed(value: number, decimals?: number): string;
  /** Any of those as a mark on a scale, where cents that are none take up room. */
  onScale(sum: string): string;
  /** "18 in 100". Sampling cannot show that something never happens, so it is never 0 or 100. */
  share(share: number, runs: number): string;
  /** The least and the most of several shares: "between 18 and 40 in 100". */
  shares(shares: readonly number[], runs: number): string;
  /** How long that many bets take. */
  time(bets: number): string;
  /** A share under a heading that says "out of 100". */
  count(share: number, runs: number): string;
}

/** A spin every six seconds. An answer that gives a time says so. */
export const BETS_AN_HOUR = 600;

/** Fewer runs than this say too little of how rare a thing is. */
const ENOUGH_SEEN = 10;

function decimalsOf(size: number): [most: number, least: number] {
  if (size >= 100 || Math.abs(size - Math.round(size)) <= 1e-9 * size) return [0, 0];
  // Under a cent, three digits are kept however far down they begin.
  return size < 0.01 ? [Math.min(20, 2 - Math.floor(Math.log10(size))), 0] : [2, 2];
}

/** The sign stands for any money, as in the estimator. A stake under a cent is in some coin. */
const unitOf = ({ game, stake }: Plan): string => (findGame(game)?.own || stake < 0.01 ? "" : "$");

/** One of the plan's own sums, as the player gave it. */
export function exactSum(plan: Plan, value: number, format: Format): string {
  return unitOf(plan) + (Number.isInteger(value) ? format.number(value) : format.amount(value));
}

export function figuresOf(plan: Plan, language: Language): PlanFigures {
  const format = FORMATS[language];
  const words = simulationWords[language];

  function money(value: number, decimals?: number): string {
    const [most, least] = decimals === undefined ? decimalsOf(Math.abs(value)) : [decimals, decimals];
    const figure = format.number(Math.abs(value), most, least);
    return (value < 0 && /[1-9]/.test(figure) ? "−" : "") + unitOf(plan) + figure;
  }

  function rareShare(share: number, runs: number): string {
    const seen = share * runs;
    if (seen >= ENOUGH_SEEN) return words.oneIn("1", format.number(Number((1 / share).toPrecision(2))));
    // About the most that the true count could be, with 95 % confidence: 3 if none was seen.
    const atMost = seen + 2 * Math.sqrt(seen) + 3;
    return words.fewerThan(words.oneIn("1", format.number(10 ** Math.floor(Math.log10(runs / atMost)))));
  }

  // Rounded to 1 in 100, a loss that comes once in 72 would make a martingale seem to pay.
  const isRare = (share: number): boolean => share < 0.025;
  const isNearlyAll = (share: number): boolean => share >= 0.995;
  function share(part: number, runs: number): string {
    if (isRare(part)) return rareShare(part, runs);
    if (isNearlyAll(part)) return words.moreThan(words.oneIn("99", "100"));
    return words.oneIn(String(Math.round(100 * part)), "100");
  }

  return {
    money: (value) => money(value),
    signed: (value, decimals) =>
      (value > 0 && /[1-9]/.test(money(value)) ? "+" : "") + money(value, decimals),
    onScale: (sum) => sum.replace(/[.,]00$/, ""),
    share,
    shares(parts, runs) {
      const [least, most] = [Math.min(...parts), Math.max(...parts)];
      if (share(least, runs) === share(most, runs)) return share(most, runs);
      const isPlain = !isRare(least) && !isNearlyAll(most);
      return words.fromTo(isPlain ? String(Math.round(100 * least)) : share(least, runs), share(most, runs));
    },
    time(bets) {
      const hours = bets / BETS_AN_HOUR;
      if (hours >= 1.5) return words.hours(format.number(hours, 0));
      return words.minutes(format.number(Math.max(1, 60 * hours), 0));
    },
    count(part, runs) {
      if (isRare(part)) return rareShare(part, runs);
      return isNearlyAll(part) ? words.moreThan("99") : String(Math.round(100 * part));
    },
  };
}
