/**
 * A typical prize list for a slot's published figures. The chance that a spin pays more than x stakes is
 * hit × exp(−x ÷ t) ÷ (1 + x ÷ s): `s` is set to give the RTP, and `t` the deviation. docs/slots.md says how good that is.
 */
import { at, range } from "../lists.ts";
import type { Prize } from "../model/prizes.ts";
import { LOSS } from "../model/prizes.ts";
import type { SlotFigures } from "./slot-figures.ts";
import { deviationAskedOf } from "./slot-figures.ts";

/** The natural logarithms between which `s` and `t` are sought. Beyond them the list no longer changes. */
const LOG_RANGE = [-45, 60] as const;
const HALVINGS = 56;
/** Where the formula's chance of the top prize is too small for a double, the prize is still on the list. */
const LEAST_CHANCE = 1e-300;

/** The least value at which the rising `figureAt` reaches `wanted`, or the nearer end of the range. */
function solve(figureAt: (value: number) => number, wanted: number, least = 0): number {
  let [low, high] = [Math.max(LOG_RANGE[0], Math.log(least)), LOG_RANGE[1]] as [number, number];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (low + high) / 2;
    if (figureAt(Math.exp(middle)) < wanted) low = middle;
    else high = middle;
  }
  return Math.exp(high);
}

function solvePrizes(figures: SlotFigures): Prize[] {
  const [rtp, hit, { top }] = [figures.rtp / 100, figures.hit / 100, figures];
  // Ten pieces to each power of ten, from 0.1. Each is a prize at its midpoint, and the last cut is the top prize.
  const powers = range(-10, Math.ceil(10 * Math.log10(top))).map((tenths) => 10 ** (tenths / 10));
  const cuts = [0, ...powers.filter((cut) => cut < top), top];
  const prizes = cuts.map((cut, place) => (cut + (cuts[place + 1] ?? cut)) / 2);

  /** The mean of a figure of the prize, as a function of `s`. Each cut adds its step in that figure to all that pass it. */
  function meanAt(t: number, figureOf: (prize: number) => number): (s: number) => number {
    const steps = cuts.map(
      (cut, place) =>
        hit * Math.exp(-cut / t) * (figureOf(at(prizes, place)) - figureOf(prizes[place - 1] ?? 0)),
    );
    // A plain loop: this runs 3,000 times a list, while a page waits to draw.
    return (s) => {
      let mean = 0;
      for (let place = 0; place < cuts.length; place++)
        mean += (steps[place] as number) / (1 + (cuts[place] as number) / s);
      return mean;
    };
  }
  const returnAt = (t: number): ((s: number) => number) => meanAt(t, (prize) => prize);
  const sFor = (t: number): number => solve(returnAt(t), rtp);
  const varianceAt = (t: number): number => meanAt(t, (prize) => prize ** 2)(sFor(t)) - rtp ** 2;

  // Below this no `s` gives the RTP.
  const leastT = solve((t) => returnAt(t)(Infinity), rtp);
  const t = solve(varianceAt, deviationAskedOf(figures) ** 2, leastT);
  const s = sFor(t);
  const above = cuts.map((cut) => Math.max(LEAST_CHANCE, (hit * Math.exp(-cut / t)) / (1 + cut / s)));
  const paying = prizes.map(
    (multiplier, place): Prize => ({
      multiplier,
      chance: at(above, place) - (above[place + 1] ?? 0),
      evidence: "second-hand",
    }),
  );
  return [{ ...LOSS, chance: 1 - hit }, ...paying].filter(({ chance }) => chance > 0);
}

/** A page asks for a plan's list each time that it is drawn. */
const solved = new WeakMap<SlotFigures, Prize[]>();

export function typicalPrizes(figures: SlotFigures): Prize[] {
  const prizes = solved.get(figures) ?? solvePrizes(figures);
  solved.set(figures, prizes);
  return prizes;
}
