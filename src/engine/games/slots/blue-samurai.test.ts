import { expect, test } from "vitest";
import { playWords, wordAtLeast } from "../../fairness/stream.fixtures.ts";
import { getGame } from "../registry.ts";
import { testGame, total } from "../test-game.fixtures.ts";
import * as fixtures from "./blue-samurai.fixtures.ts";
import * as samurai from "./blue-samurai.table.ts";
import { averageLine, countChances } from "./slots.fixtures.ts";

testGame("blue-samurai", {
  ...fixtures,
  rtp: [96.94, 96.94],
  evidence: [[{}, "second-hand", ["second-hand-payout"]]],
});

const SAMURAI = wordAtLeast(0.85);
const SCATTER = wordAtLeast(0.9);

test("a double trigger plays the special first, and samurai stay locked", () => {
  const trigger = [SAMURAI, SAMURAI, SAMURAI, SCATTER, SCATTER, SCATTER, ...Array(12).fill(0)];
  const { spins, doubts } = playWords("blue-samurai", [
    ...trigger,
    SAMURAI,
    SAMURAI,
    SCATTER,
    SCATTER,
    SCATTER,
  ]);
  expect(spins.map((spin) => spin.type)).toEqual([
    "regular",
    ...Array(5).fill("special"),
    ...Array(10).fill("bonus"),
  ]);
  expect(spins[5]).toMatchObject({
    symbols: ["samurai", "samurai", ...Array(10).fill("s1")],
    multiplier: 1.5,
  });
  expect(doubts).toEqual(["samurai-double-trigger", "samurai-special-scatters", "second-hand-payout"]);
});

test("Blue Samurai stops at 180 bonus spins", () => {
  const { spins, doubts } = playWords("blue-samurai", [], {}, (index) =>
    index % 18 >= 3 && index % 18 < 6 ? SCATTER : 0,
  );
  expect([spins.length, doubts]).toEqual([181, ["bonus-cap", "second-hand-payout"]]);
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
