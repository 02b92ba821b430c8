import { expect, test } from "vitest";
import { playWords } from "../../fairness/stream.fixtures.ts";
import { wordsForCards } from "../cards/deck.fixtures.ts";
import { oneChipOn, product, testGame, total } from "../test-game.fixtures.ts";
import * as fixtures from "./baccarat.fixtures.ts";
import { BACCARAT_CHANCES, playCoup } from "./baccarat.ts";

testGame("baccarat", {
  ...fixtures,
  rtp: [85.88, 98.94],
  outcomes: [
    [{ winner: "tie" }, oneChipOn("player", "banker", "tie"), 11 / 3, "second-hand"],
    [{ winner: "banker" }, oneChipOn("banker"), 1.95, "second-hand"],
  ],
  plays: [[{ chips: { banker: 2, player: 0 } }, 0]],
  refusals: [[{ chips: [1] }, "chips", "not-chips"]],
});

test.each([
  [["4H", "5H", "2D", "3D", "AS", "AC"], 2, 2, "player", []],
  [["2H", "3H", "KD", "3D", "8S", "AC"], 3, 2, "tie", []],
  [["2H", "3H", "KD", "6D", "6S", "AC"], 3, 3, "banker", []],
  [["2H", "4H", "KD", "5D", "4S", "AC"], 2, 3, "banker", ["banker-third-card"]],
])("%j", (dealt, playerCards, bankerCards, winner, doubts) => {
  const coup = playWords("baccarat", wordsForCards(...dealt));
  expect([coup.player.length, coup.banker.length, coup.winner, coup.doubts]).toEqual([
    playerCards,
    bankerCards,
    winner,
    doubts,
  ]);
  expect([...coup.player, ...coup.banker].sort()).toEqual(dealt.slice(0, playerCards + bankerCards).sort());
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
