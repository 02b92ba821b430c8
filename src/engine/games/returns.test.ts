/** Each table's exact return, against the figure that the operator or an outside enumeration gives. */
import { expect, test } from "vitest";
import { prizesOf } from "../settle.ts";
import { BACCARAT_CHANCES, playCoup } from "./chips/baccarat.ts";
import { GAMES, getGame } from "./registry.ts";
import * as samurai from "./slots/blue-samurai.table.ts";
import { bestRun } from "./slots/paylines.ts";
import { LINE_PAYS, REELS, SCATTER_PAYS } from "./slots/reel-slots.table.ts";
import { CHICKEN_COURSE } from "./steps/chicken.ts";
import { PUMP_COURSE } from "./steps/pump.ts";

const product = (lists) =>
  lists.reduce((rows, list) => rows.flatMap((row) => list.map((item) => [...row, item])), [[]]);
const total = (values) => values.reduce((a, b) => a + b, 0);

function everyOptionSet(game) {
  const choices = Object.entries(game.options).map(([name, spec]) =>
    spec.values.slice(0, 25).map((value) => [name, value]),
  );
  return product(choices).map(Object.fromEntries);
}

test.each([
  ["dice", 98.99, 98.99],
  ["primedice", 98.99, 98.99],
  ["roulette", 97.3, 97.3],
  ["wheel", 99, 99],
  ["plinko", 98.91, 99.16],
  ["keno", 98.65, 99.07],
  ["mines", 99, 99],
  ["moles", 97.61, 98],
  ["dragon-tower", 97.88, 98.25],
  ["pump", 98, 98],
  ["chicken", 98, 98],
  ["flip", 98, 98],
  ["rock-paper-scissors", 98, 98],
  ["snakes", 98, 98.06],
  ["diamonds", 98.29, 98.29],
  ["baccarat", 85.88, 98.94],
  ["bars", 98, 98],
  ["cases", 98, 98],
  ["tarot", 98, 98],
  ["packs", 98, 100],
  ["darts", 97.94, 98.04],
  ["zoo", 98, 98],
  ["locks", 96, 96],
])("%s returns from %d to %d per cent", (id, low, high) => {
  const rtps = everyOptionSet(getGame(id)).map((options) => getGame(id).rtp(options));
  expect(Math.abs(Math.min(...rtps.map((rtp) => rtp.low)) * 100 - low)).toBeLessThan(0.0051);
  expect(Math.abs(Math.max(...rtps.map((rtp) => rtp.high)) * 100 - high)).toBeLessThan(0.0051);
});

test.each([
  ["pump", PUMP_COURSE],
  ["chicken", CHICKEN_COURSE],
])("each step of %s pays within half a cent of its screen", (game, { pays }) => {
  for (const [difficulty, screen] of Object.entries(pays)) {
    for (let steps = 1; steps < screen.length; steps++) {
      expect(Math.abs(prizesOf(game, { difficulty, steps })[1].multiplier - screen[steps])).toBeLessThan(
        0.00501,
      );
    }
  }
});

test.each([
  [2, 0.99],
  [10_000, 0.9894],
  [1_000_000, 0.9537],
])("Limbo at %d returns %d", (target, rtp) => {
  expect(target * prizesOf("limbo", { target })[1].chance).toBeCloseTo(rtp, 4);
});

test.each(GAMES.filter((game) => game.odds))("the odds of $id add up to 1", (game) => {
  for (const options of everyOptionSet(game)) {
    const odds = game.odds(options);
    expect(odds.atLeast(odds.edges[0])).toBeCloseTo(1, 9);
  }
});

test("Baccarat's drawing rules give the known chances", () => {
  const values = ["KS", "AS", "2S", "3S", "4S", "5S", "6S", "7S", "8S", "9S"];
  const single = values.map((card, value) => [card, value === 0 ? 4 / 13 : 1 / 13]);
  // Only a hand's total matters, so it stands as that value and a king.
  const pair = values.map((card, value) => [
    card,
    total(single.map(([, chance], first) => chance * single[(value - first + 10) % 10][1])),
  ]);
  const chances = { player: 0, banker: 0, tie: 0 };
  for (const deal of product([pair, pair, single, single])) {
    const [player, banker, fifth, sixth] = deal.map(([card]) => card);
    chances[playCoup([player, "KS", banker, "KS", fifth, sixth]).winner] += deal.reduce(
      (p, [, chance]) => p * chance,
      1,
    );
  }
  for (const side of Object.keys(chances)) expect(chances[side]).toBeCloseTo(BACCARAT_CHANCES[side], 12);
});

/** The average pay of one line, given each reel's [symbol, chance] pairs. */
function averageLine(reels, pays, wildFactor) {
  return total(
    product(reels).map((cells) => {
      const run = bestRun(
        cells.map(([symbol]) => symbol),
        pays,
        wildFactor,
      );
      return run ? run.pay * cells.reduce((p, [, chance]) => p * chance, 1) : 0;
    }),
  );
}

/** The chance of each count of successes, given each trial's chance. */
function countChances(trials) {
  return trials.reduce(
    (counts, p) => counts.concat(0).map((chance, n) => chance * (1 - p) + (counts[n - 1] ?? 0) * p),
    [1],
  );
}

test("Scarab Spin and Tome of Life return 97.827 per cent", () => {
  const share = (strip, symbol) => strip.filter((face) => face === symbol).length / strip.length;
  const line = averageLine(
    REELS.map((strip) => [...new Set(strip)].map((symbol) => [symbol, share(strip, symbol)])),
    LINE_PAYS,
    2,
  );
  const scatters = countChances(REELS.map((strip) => 3 * share(strip, "scatter")));
  const spin = line + total(scatters.map((chance, count) => chance * SCATTER_PAYS[count]));
  const fiveWilds = 10_000 * REELS.reduce((p, strip) => p * share(strip, "wild"), 1);
  const awarded = 15 * total(scatters.slice(3));
  const rtp = spin + (awarded / (1 - awarded)) * (3 * spin - 2 * fiveWilds);
  expect(rtp).toBeCloseTo(0.97827, 5);
  expect(getGame("scarab-spin").rtp({}).low).toBeCloseTo(rtp, 5);
});

test("Blue Samurai returns 96.94 per cent", () => {
  const [outer, inner] = [samurai.OUTER_WEIGHTS, samurai.INNER_WEIGHTS].map((weights) =>
    samurai.SAMURAI_SYMBOLS.map((symbol, index) => [symbol, weights[index] / 1000]),
  );
  const lines = (pays) => 40 * averageLine([outer, inner, inner, inner, outer], pays, 1);
  const locked = countChances(Array(12).fill(1 - 0.88 ** 5));
  const special =
    (1 - (1 - 0.17 ** 3) ** 2) * total(locked.map((chance, count) => chance * samurai.SPECIAL_PAYS[count]));
  const awarded = 10 * total(countChances(Array(12).fill(0.04)).slice(3));
  const rtp =
    lines(samurai.REGULAR_LINE_PAYS) +
    special +
    (awarded / (1 - awarded)) * (lines(samurai.BONUS_LINE_PAYS) + special);
  expect(rtp).toBeCloseTo(0.9694, 4);
  expect(getGame("blue-samurai").rtp({}).low).toBeCloseTo(rtp, 4);
});
