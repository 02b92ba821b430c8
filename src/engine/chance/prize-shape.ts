/** How a prize list feels to play: how often it pays, and where its return lies. */
import type { Distribution } from "./distribution.ts";
import { chanceThat, meanOf, varianceOf } from "./distribution.ts";
import { chanceOfLosingRun } from "./losing-run.ts";

export const hitRateOf = (prizes: Distribution): number => chanceThat(prizes, (multiplier) => multiplier > 0);

/** The standard deviation of one bet, in stakes. */
export const deviationOf = (prizes: Distribution): number => Math.sqrt(varianceOf(prizes));

/** Of the bets that pay something, the share that pays less than the stake. */
export function losingHitsOf(prizes: Distribution): number {
  return chanceThat(prizes, (multiplier) => multiplier > 0 && multiplier < 1) / hitRateOf(prizes);
}

/** Half of all sittings of `bets` bets have a run of dry ones at least this long. */
export function usualDryRun(
  prizes: Distribution,
  bets: number,
  isDry: (multiplier: number) => boolean,
): number {
  const chance = chanceThat(prizes, isDry);
  let [usual, unusual] = [0, bets + 1];
  while (unusual - usual > 1) {
    const run = Math.floor((usual + unusual) / 2);
    if (chanceOfLosingRun(bets, run, chance) >= 0.5) usual = run;
    else unusual = run;
  }
  return usual;
}

/** The part of the return that is in the largest prizes, those that between them have this chance. */
export function returnInRarest(prizes: Distribution, chance: number): number {
  let [left, returned] = [chance, 0];
  for (const prize of prizes.toSorted((a, b) => b.multiplier - a.multiplier)) {
    const taken = Math.min(left, prize.chance);
    returned += taken * prize.multiplier;
    left -= taken;
  }
  return returned;
}

/** The part of the return that is in prizes from `least` up to, but not including, `limit`. */
export function returnBetween(prizes: Distribution, least: number, limit = Infinity): number {
  return meanOf(prizes.filter(({ multiplier }) => multiplier >= least && multiplier < limit));
}
