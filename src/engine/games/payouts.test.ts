import { expect, test } from "vitest";
import { blackjackPayout } from "./cards/blackjack.ts";
import { hiloPayout } from "./cards/hilo.ts";
import { finalHand, pokerPayout } from "./cards/video-poker.ts";
import { ROULETTE_CHIPS, roulettePayout } from "./chips/roulette.ts";
import { kenoPayout } from "./picks/keno.ts";
import { diamondsPayout } from "./prizes/diamonds.ts";
import { dicePayout } from "./rolls/dice.ts";
import { primedicePayout } from "./rolls/primedice.ts";
import { towerPayout } from "./steps/dragon-tower.ts";
import { minesPayout } from "./steps/mines.ts";
import { targetPayout } from "./targets/limbo.ts";

const SECOND_HAND = "second-hand-payout";
const hand = (text) => text.split(" ");

test("Dice pays 9900 over the winning rolls, and a tie loses", () => {
  expect(dicePayout(83.01, "above", 83).multiplier).toBeCloseTo(5.823529411764705, 12);
  expect(dicePayout(25.060000000000002, "below", 49.5)).toEqual({ multiplier: 2 });
  expect(dicePayout(82.99, "above", 83)).toEqual({ multiplier: 0 });
  expect(dicePayout(25.060000000000002, "above", 25.06)).toEqual({ multiplier: 0, doubt: "exact-tie" });
});

test.each([
  [50, "rollBetween", [25, 75], 9900 / 4999],
  [25, "rollBetween", [25, 75], 0],
  [0, "rollOutside", [25, 75], 1.98],
  [100, "rollOutside", [25, 75], 1.98],
  [75, "rollOutside", [25, 75], 0],
  [65, "rollBetweenTwo", [10, 20, 60, 70], 9900 / 1998],
  [40, "rollBetweenTwo", [10, 20, 60, 70], 0],
])("Primedice: %d on %s %j pays %d", (roll, condition, targets, multiplier) => {
  expect(primedicePayout(roll, condition, targets)).toEqual({ multiplier, doubt: SECOND_HAND });
});

test("a target is paid once reached", () => {
  expect([1.9999, 2, 2.0001].map((raw) => targetPayout(raw, 2))).toEqual([
    { multiplier: 0 },
    { multiplier: 2, doubt: "exact-tie" },
    { multiplier: 2 },
  ]);
});

test("Keno pays by hits, and doubts cells that no real bet has shown", () => {
  expect(kenoPayout([1, 2, 3], "medium", [1, 2, 40])).toEqual({ hits: 2, multiplier: 2.8 });
  expect(kenoPayout([1, 2, 3], "low", [40])).toEqual({ hits: 0, multiplier: 0.7, doubt: SECOND_HAND });
});

test("Mines pays unrounded, and nothing on any mine", () => {
  expect(minesPayout([16, 17, 15], [5, 6, 7, 8, 9]).multiplier).toBeCloseTo(1.9973684210526312, 12);
  expect(minesPayout([7, 4, 11], [5, 11, 10]).multiplier).toBe(0);
});

test("Dragon Tower rounds half up", () => {
  expect(
    towerPayout(
      [
        [1, 0],
        [0, 2],
      ],
      "medium",
      [1, 0],
    ),
  ).toEqual({ multiplier: 2.21 });
  expect(
    towerPayout(
      [
        [1, 0],
        [0, 2],
      ],
      "medium",
      [1, 1],
    ),
  ).toEqual({ multiplier: 0 });
  expect(towerPayout([[1]], "hard", [1])).toEqual({ multiplier: 1.96, doubt: SECOND_HAND });
});

test("Diamonds pays by groups", () => {
  expect(diamondsPayout(hand("red blue red blue red"))).toEqual({ pattern: "3+2", multiplier: 4 });
  expect(diamondsPayout(hand("red red red red red"))).toEqual({
    pattern: "5",
    multiplier: 50,
    doubt: SECOND_HAND,
  });
});

test("Hilo takes its edge once, with aces low", () => {
  const turns = [
    { card: "2H", guess: "skip" },
    { card: "10C", guess: "higherEqual" },
  ];
  expect(hiloPayout("7C", turns).multiplier).toBeCloseTo(1.0725, 12);
  expect(hiloPayout("KC", [{ card: "AH", guess: "higherEqual" }]).multiplier).toBe(0);
  expect(hiloPayout("AC", [{ card: "AH", guess: "equal" }]).multiplier).toBeCloseTo(12.87, 12);
});

test("Roulette divides all returns by all chips, and zero beats the outside bets", () => {
  const stakes = (...names) => names.map((name) => ({ chip: ROULETTE_CHIPS.get(name), amount: 1 }));
  expect(roulettePayout(1, stakes("number1", "colorRed"))).toEqual({ multiplier: 19 });
  expect(roulettePayout(34, stakes("row1", "range2536", "parityOdd"))).toEqual({
    multiplier: 2,
    doubt: SECOND_HAND,
  });
  expect(roulettePayout(0, stakes("parityEven", "row3", "colorBlack")).multiplier).toBe(0);
});

test.each(
  [
    ["10S JS QS KS AS", 800, SECOND_HAND],
    ["AH 2H 3H 4H 5H", 60, SECOND_HAND],
    ["9D 9H 9S 9C 2D", 22, SECOND_HAND],
    ["9D 9H 9S 2C 2D", 9, SECOND_HAND],
    ["2D 5D 9D JD KD", 6],
    ["10S JD QS KS AS", 4],
    ["AD 2H 3H 4H 5H", 4, SECOND_HAND],
    ["9D 9H 9S 3C 2D", 3],
    ["3D 3H 2S 2C AD", 2],
    ["JD JH 2S 3C AD", 1],
    ["10D 10H JS KC AD", 0],
    ["QD KH AS 2C 3D", 0],
  ].map(([cards, multiplier, doubt]) => [cards, multiplier, doubt]),
)("Video Poker: %s pays %d", (cards, multiplier, doubt) => {
  expect(pokerPayout(hand(cards))).toMatchObject({ multiplier, doubt });
});

test("Video Poker fills the discards from left to right", () => {
  expect(finalHand(hand("2D 3D 4D 5D 6D"), hand("AS KS QS JS 10S"), [1, 3])).toEqual(hand("AS 3D KS 5D QS"));
});

test.each([
  ["a natural", ["AS KS"], "9D 7D", false, 2.5],
  ["two naturals", ["AS KS"], "AD QD", false, 1],
  ["21 in three against a natural", ["7S 7D 7C"], "KD AD", false, 0],
  ["a bust", ["KS 5S 9S"], "9D", false, 0],
  ["insurance lost, hand won", ["10H 9S"], "AH 6D", true, 2 / 1.5],
  ["insurance won", ["JD 3D"], "AC 10C", true, 1],
  ["a split with ace and ten, and a tie", ["AC KS", "AD 9H"], "KC 3H 7S", false, 1.5],
  ["a dealer who draws on a soft 17", ["10H 8S"], "AH 6D 4C", false, 2],
  ["a dealer who has not finished", ["10H 8S"], "10C 6D", false, undefined],
])("Blackjack: %s", (_, hands, dealer, insured, multiplier) => {
  const played = hands.map((cards) => ({ cards: hand(cards), doubled: false }));
  expect(blackjackPayout(played, hand(dealer), insured)?.multiplier).toBe(multiplier);
});

test("Blackjack: a doubled hand weighs twice", () => {
  const hands = [
    { cards: hand("8S 3D 9C"), doubled: true },
    { cards: hand("8D 9D"), doubled: false },
  ];
  expect(blackjackPayout(hands, hand("10C 8C"), false).multiplier).toBe(4 / 3);
});
