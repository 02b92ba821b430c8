/** Results at the edges of each rule, and the doubts that they raise, on chosen words. */
import { expect, test } from "vitest";
import { playWords, wordFor } from "../fairness/stream.fixtures.ts";
import { verify } from "../verify.ts";
import { DECK } from "./cards/deck.ts";

const float = (value) => Math.ceil(value * 2 ** 32);
const cards = (...names) => names.map((name) => wordFor(DECK.indexOf(name), 52));

test.each([
  [0, 0],
  [0x00068d8d, 0],
  [0x00068d8e, 0.01],
  [0xfff97272, 99.99],
  [0xfff97273, 100],
  [0xffffffff, 100],
])("Dice: word %i rolls %d", (word, roll) => {
  expect(playWords("dice", [word]).roll).toBe(roll);
});

test.each([
  [0x00be3cbd, 341.04, 341.05],
  [0x00025529, 27774.98, 27814.05],
  [0x7eb85100, 1.99, 2],
  [0x00000001, 16609443.84, 4252017623.04],
  [0x00000000, 16609443.84, null],
  [0xffffffff, 1, 1],
  [0xbfffff00, 1.31, 1.32],
  [0xc0000000, 1.31, 1.31],
])("Limbo: word %i gives %d, and %d by the published formula", (word, multiplier, documented) => {
  const doubts = multiplier === documented ? [] : ["limbo-formula"];
  expect(playWords("limbo", [word])).toMatchObject({ multiplier, documented, doubts });
});

test("Flip: exactly one half is tails", () => {
  expect(playWords("flip", [0x80000000, 0x80000001]).flips.slice(0, 2)).toEqual(["tails", "heads"]);
});

test("Drill, Crash and Slide are lifted to 1, and Drill is capped", () => {
  expect(playWords("drill", [0, float(0.5), 0xffffffff]).multipliers).toEqual([1, 1.96, 2_000_000]);
  expect(playWords("crash", [0xffffffff])).toMatchObject({ multiplier: 1, raw: 1 });
  expect(playWords("slide", [0x7fffffff]).multiplier).toBe(1.96);
});

test("a float in the gap between two rows takes the upper one, in doubt", () => {
  const play = (word) => playWords("cases", [word], { difficulty: "easy" });
  expect(play(float(0.41) - 1)).toMatchObject({ multiplier: 0.1, doubts: [] });
  expect(play(float(0.41)).trace.doubts).toEqual([{ code: "table-gap", figures: [0.4, 0.1] }]);
  expect(play(float(0.41000001))).toMatchObject({ multiplier: 0.4, doubts: [] });
  expect(playWords("cases", [float(0.75)], { difficulty: "medium" }).trace.doubts[0].figures).toEqual([
    0.4, 1.5,
  ]);
});

test("Bars shows medium 1.4 over five tiles as 0.27, and doubts only a cut value", () => {
  const { multipliers, doubts } = playWords("bars", [float(0.9)], { difficulty: "medium", tiles: 5 });
  expect([multipliers[0], doubts]).toEqual([0.27, ["bars-cut"]]);
  expect(playWords("bars", [float(0.5)], { difficulty: "medium", tiles: 3 }).doubts).toEqual([]);
});

test("Packs sums its cards, and doubts card 31", () => {
  expect(playWords("packs", [float(0.9984)])).toMatchObject({
    cardIds: [31, 240, 240, 240, 240],
    multiplier: 32.04,
    doubts: ["packs-card-31"],
  });
});

test("Pump doubts only medium at four pumps; Chicken has 20 positions", () => {
  const late = () => 0xffffffff;
  expect(playWords("pump", [wordFor(4, 25)], { difficulty: "medium" }, late)).toMatchObject({
    multiplier: 1.69,
    doubts: ["pump-rounding"],
  });
  expect(playWords("pump", [wordFor(4, 25)], { difficulty: "hard" }, late).doubts).toEqual([]);
  expect(playWords("chicken", [], { difficulty: "easy" }, late)).toMatchObject({
    safe: 19,
    multiplier: 19.6,
  });
});

test("a dart is in doubt only near a ring's edge", () => {
  const at = (radius) =>
    playWords("darts", [wordFor(3, 18), float((2 * radius) ** 2)], { difficulty: "easy" });
  expect(at(0.42)).toMatchObject({ zone: "red", multiplier: 2.7, doubts: [] });
  expect(at(0.4501)).toMatchObject({ zone: "dark", doubts: ["dart-near-edge"] });
});

test("Zoo takes each word modulo 20, and doubts a cheetah", () => {
  expect(playWords("zoo", [20, 41, 19])).toMatchObject({
    animals: ["lion", "cheetah", "penguin"],
    doubts: ["zoo-cheetah"],
  });
});

test.each([
  [["4H", "5H", "2D", "3D", "AS", "AC"], 2, 2, "player", []],
  [["2H", "3H", "KD", "3D", "8S", "AC"], 3, 2, "tie", []],
  [["2H", "3H", "KD", "6D", "6S", "AC"], 3, 3, "banker", []],
  [["2H", "4H", "KD", "5D", "4S", "AC"], 2, 3, "banker", ["banker-third-card"]],
])("Baccarat: %j", (dealt, playerCards, bankerCards, winner, doubts) => {
  const coup = playWords("baccarat", cards(...dealt));
  expect([coup.player.length, coup.banker.length, coup.winner, coup.doubts]).toEqual([
    playerCards,
    bankerCards,
    winner,
    doubts,
  ]);
  expect([...coup.player, ...coup.banker].sort()).toEqual(dealt.slice(0, playerCards + bankerCards).sort());
});

const stops = (...positions) => positions.map((stop, reel) => wordFor(stop, reel === 4 ? 41 : 30));
const THREE_SCATTERS = stops(12, 19, 29, 0, 0);

test("reel bonuses retrigger up to 180 spins", () => {
  const { spins, doubts } = playWords("scarab-spin", [], { lines: 20 }, (index) => THREE_SCATTERS[index % 5]);
  expect([spins.length, doubts]).toEqual([181, ["bonus-cap"]]);
  const recorded = {
    serverSeed: "a1c0b94f9a5e5ab9c0f08f2982537bd8",
    clientSeed: "d99174a86f29ac19c0b512e04b99461b",
    nonce: 22,
  };
  expect(verify("scarab-spin", recorded).spins).toHaveLength(31);
});

test("five wilds are not tripled in a bonus", () => {
  const { spins, doubts } = playWords("scarab-spin", [...THREE_SCATTERS, ...stops(15, 5, 7, 29, 6)], {
    lines: 1,
  });
  expect([spins[1].multiplier, doubts]).toEqual([10_000, ["five-wilds"]]);
});

test("a bought bonus has 15 tripled spins and costs 37 stakes", () => {
  // The first spin of a real bought bonus, which paid 3.
  const spin = stops(24, 13, 7, 25, 6);
  const { spins, multiplier, doubts } = playWords(
    "tome-of-life",
    [],
    { lines: 20, bought: true },
    (index) => spin[index % 5],
  );
  expect(spins[0].wins.map((win) => [win.line, win.symbol, win.multiplier])).toEqual([
    [6, "king", 1.5],
    [16, "king", 1.5],
  ]);
  expect([spins.length, multiplier, doubts]).toEqual([15, 45 / 37, ["bought-bonus"]]);
});

const SAMURAI = float(0.85);
const SCATTER = float(0.9);

test("Blue Samurai: a double trigger plays the special first, and samurai stay locked", () => {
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
