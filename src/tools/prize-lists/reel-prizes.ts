import type { Distribution } from "../../engine/chance/distribution.ts";
import { mergeIntoBands } from "../../engine/chance/distribution.ts";
import { bestRun, MAX_BONUS_SPINS, SCATTERS_FOR_BONUS } from "../../engine/games/slots/paylines.ts";
import { LINE_PAYS, PAYLINES, REELS, SCATTER_PAYS } from "../../engine/games/slots/reel-slots.table.ts";
import {
  BONUS_FACTOR,
  BONUS_PRICE,
  isFiveWilds,
  SPINS_AWARDED,
  WILD_FACTOR,
  windowAt,
} from "../../engine/games/slots/reel-slots.ts";
import { at, countOf, times } from "../../engine/lists.ts";

/** The prizes of Scarab Spin and Tome of Life on all lines: every window of the reels, and then the bonus that some start. */

const SYMBOLS = [...new Set(REELS.flat())];
/** The most times that a bonus can be extended. Following every extension this deep passes the cap with a chance below 10⁻⁷. */
const EXTENSIONS = MAX_BONUS_SPINS / SPINS_AWARDED - 1;

/** One spin's prizes. The two lists' chances add up to 1 together. */
interface Spin {
  readonly plain: Distribution;
  readonly awarding: Distribution;
}

/** What every possible line pays in line stakes, at the number that its symbols spell in base 13. */
function linePays(factor: number): Int32Array {
  return Int32Array.from({ length: SYMBOLS.length ** REELS.length }, (_, number) => {
    const line = REELS.map((_strip, reel) =>
      at(SYMBOLS, Math.floor(number / SYMBOLS.length ** reel) % SYMBOLS.length),
    );
    const run = bestRun(line, LINE_PAYS, WILD_FACTOR);
    return run ? run.pay * (isFiveWilds(run) ? 1 : factor) : 0;
  });
}

/** What some reels' stops add to the number of each payline, and to the scatters. */
interface Stops {
  readonly lines: readonly number[];
  readonly scatters: number;
}

function stopsOf(reels: readonly number[]): Stops[] {
  const [reel, ...others] = reels;
  if (reel === undefined) return [{ lines: PAYLINES.map(() => 0), scatters: 0 }];
  const rest = stopsOf(others);
  return at(REELS, reel).flatMap((_symbol, stop) => {
    const shown = at(windowAt(REELS.map(() => stop)), reel);
    const digits = PAYLINES.map(
      (rows) => SYMBOLS.indexOf(at(shown, at(rows, reel))) * SYMBOLS.length ** reel,
    );
    return rest.map(({ lines, scatters }) => ({
      lines: lines.map((number, line) => number + at(digits, line)),
      scatters: scatters + countOf(shown, "scatter"),
    }));
  });
}

function everySpin(factor: number): Spin {
  const pays = linePays(factor);
  const [lefts, rights] = [stopsOf([0, 1, 2]), stopsOf([3, 4])];
  const [plain, awarding] = [new Map<number, number>(), new Map<number, number>()];
  for (const left of lefts) {
    for (const right of rights) {
      const scatters = left.scatters + right.scatters;
      let pay = at(SCATTER_PAYS, scatters) * factor * PAYLINES.length;
      for (let line = 0; line < PAYLINES.length; line++)
        pay += pays[(left.lines[line] as number) + (right.lines[line] as number)] as number;
      const counts = scatters >= SCATTERS_FOR_BONUS ? awarding : plain;
      counts.set(pay, (counts.get(pay) ?? 0) + 1);
    }
  }
  const listOf = (counts: Map<number, number>): Distribution =>
    Array.from(counts, ([pay, count]) => ({
      multiplier: pay / PAYLINES.length,
      chance: count / lefts.length / rights.length,
    }));
  return { plain: listOf(plain), awarding: listOf(awarding) };
}

/** Bands one line stake wide up to twice the stake, so that no loss is merged with a win, and then growing by `growth`. */
function inBands(distribution: Distribution, growth: number): Distribution {
  return mergeIntoBands(distribution, (multiplier) =>
    multiplier <= 2
      ? Math.ceil(multiplier * PAYLINES.length - 1e-9)
      : 100 + Math.ceil(Math.log(multiplier) / Math.log(growth)),
  );
}

const WHILE_ADDING = 1.04;
const IN_THE_TABLE = 1.15;

function added(a: Distribution, b: Distribution): Distribution {
  const pairs = inBands(a, WHILE_ADDING).flatMap((first) =>
    b.map((second) => ({
      multiplier: first.multiplier + second.multiplier,
      chance: first.chance * second.chance,
    })),
  );
  return inBands(pairs, WHILE_ADDING);
}

/** A spin, with the whole bonus that it may award. */
const withBonus = ({ plain, awarding }: Spin, bonus: Distribution): Distribution =>
  inBands([...plain, ...added(awarding, bonus)], WHILE_ADDING);

export function reelPrizes(): { spin: Distribution; boughtBonus: Distribution } {
  const bonusSpin = everySpin(BONUS_FACTOR);
  let bonus: Distribution = [{ multiplier: 0, chance: 1 }];
  for (let depth = 0; depth <= EXTENSIONS; depth++) {
    const spin = withBonus(bonusSpin, bonus);
    bonus = times(SPINS_AWARDED, () => spin).reduce(added);
  }
  const perPrice = bonus.map(({ multiplier, chance }) => ({ multiplier: multiplier / BONUS_PRICE, chance }));
  // Prizes rarer than this are left out. Together they hold less than 10⁻⁶ of the return.
  const listed = (list: Distribution): Distribution =>
    inBands(list, IN_THE_TABLE).filter(({ chance }) => chance > 1e-12);
  return { spin: listed(withBonus(everySpin(1), bonus)), boughtBonus: listed(perPrice) };
}
