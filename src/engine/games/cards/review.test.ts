import { expect, test } from "vitest";
import { review, settle } from "../../settle.ts";
import { reviewRound } from "./blackjack-review.ts";
import { DECK } from "./deck.ts";
import { POKER_PAYS, rankHand } from "./poker-hands.ts";
import { reviewHold } from "./video-poker-review.ts";

const words = (text) => text.split(" ");
const reviewed = (ranks, actions) =>
  reviewRound(
    words(ranks).map((rank) => `${rank}S`),
    words(actions),
  );

// The best moves are those of any basic strategy chart for a dealer who stands on soft 17.
test.each([
  ["10 5 K 9", "stand", ["stand hit hard 15 10"]],
  ["10 3 2 9 9", "stand", ["stand stand hard 13 2"]],
  ["6 5 6 9 2 9", "hit stand", ["hit double hard 11 6", "stand stand hard 13 6"]],
  ["A 7 9 9", "stand", ["stand hit soft 18 9"]],
  ["8 8 7 K", "stand", ["stand split pair 8 7"]],
  [
    "K Q 7 K 9 9",
    "split stand stand",
    ["split stand pair 10 7", "stand stand hard 19 7", "stand stand hard 19 7"],
  ],
  ["K Q A 9", "stand", ["noInsurance noInsurance", "stand stand hard 20 1"]],
])("%s played as [%s]", (cards, actions, kinds) => {
  const { decisions } = reviewed(cards, actions);
  expect(decisions.map(({ kind }) => kind)).toEqual(kinds);
  expect(decisions.map(({ cost }) => cost > 0)).toEqual(
    kinds.map((kind) => words(kind)[0] !== words(kind)[1]),
  );
});

test("a mistake costs the same whatever card came, and insurance 1/26 even when it pays", () => {
  expect(reviewed("K 9 6 K 2 9", "hit").cost).toBe(reviewed("K 9 6 K K", "hit").cost);
  expect(reviewed("K 9 A K", "insurance").cost).toBeCloseTo(1 / 26, 12);
});

test("a round's events are its deal, each card that could bust it, and the dealer's play", () => {
  const told = (...round) =>
    reviewed(...round).events.map(({ suspicion, happened }) => `${suspicion} ${happened}`);
  expect(told("5 4 K 7 3 7", "hit hit stand")).toEqual(["deals false", "draws true", "dealer true"]);
  expect(told("K 6 K 7 9", "hit")).toEqual(["deals false", "draws false"]);
  expect(told("K Q 6 K 4", "stand")).toEqual(["deals true", "dealer false"]);
  expect(told("A K A K", "noInsurance")).toEqual(["deals false"]);
  expect(reviewed("K 6 K 7 9", "hit").events[1].chance).toBeCloseTo(5 / 13, 12);
});

function prizesOfEveryDraw(held, left, from = 0) {
  if (held.length === 5) return [POKER_PAYS[rankHand(held)]];
  return left
    .slice(from)
    .flatMap((card, place) => prizesOfEveryDraw([...held, card], left, from + place + 1));
}

test.each([
  ["KH 2H QH 10H JH", [0, 1, 2, 3, 4], "madeHand suited", [0, 2, 3, 4]],
  ["5D AS 5S 9C KH", [1, 4], "highCards lowPair", [0, 2]],
  ["JD JS 3C 7S AH", [0, 1, 4], "groupAndMore highPair", [0, 1]],
  ["6D 7S 8C 9H 2H", [0, 1, 2, 3], "run run", [0, 1, 2, 3]],
])("holding from %s the cards %j is worth what every draw gives", (cards, holds, kind, best) => {
  const hand = words(cards);
  const prizes = prizesOfEveryDraw(
    holds.map((place) => hand[place]),
    DECK.filter((card) => !hand.includes(card)),
  );
  const worth = prizes.reduce((a, b) => a + b) / prizes.length - 1;
  expect(reviewHold(hand, holds)).toMatchObject({ worth: expect.closeTo(worth, 12), kind, best });
});

test("of two holds of equal worth, neither is a mistake", () => {
  const hand = words("9D 9S 9C 9H 2H");
  expect(
    [
      [0, 1, 2, 3],
      [0, 1, 2, 3, 4],
    ].map((holds) => reviewHold(hand, holds).cost),
  ).toEqual([0, 0]);
});

test("the package reviews a bet from its seeds, and only in a game of skill", () => {
  const bet = { serverSeed: "server", clientSeed: "client", nonce: 1 };
  const { hand } = settle("video-poker", { ...bet, holds: [] }).outcome;
  const decision = reviewHold(hand, []);
  expect(review("video-poker", { ...bet, holds: [] })).toEqual({
    cost: decision.cost,
    decisions: [decision],
  });
  expect(() => review("mines", { ...bet, picks: [1] })).toThrow(
    expect.objectContaining({ code: "no-decisions" }),
  );
});
