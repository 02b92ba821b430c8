import { expect, test } from "vitest";
import { getGame } from "../registry.ts";
import { list, testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./video-poker.fixtures.ts";

testGame("video-poker", {
  ...fixtures,
  rtp: [98.94, 98.94],
  checkDraw: ({ deck }) => expect(new Set(deck).size).toBe(52),
  plays: [[{ holds: [] }, 0]],
});

test.each([
  ["10S JS QS KS AS", 800, "second-hand"],
  ["AH 2H 3H 4H 5H", 60, "second-hand"],
  ["9D 9H 9S 9C 2D", 22, "second-hand"],
  ["9D 9H 9S 2C 2D", 9, "second-hand"],
  ["2D 5D 9D JD KD", 6, "real"],
  ["10S JD QS KS AS", 4, "real"],
  ["AD 2H 3H 4H 5H", 4, "second-hand"],
  ["9D 9H 9S 3C 2D", 3, "real"],
  ["3D 3H 2S 2C AD", 2, "real"],
  ["JD JH 2S 3C AD", 1, "real"],
  ["10D 10H JS KC AD", 0, "real"],
  ["QD KH AS 2C 3D", 0, "real"],
])("%s pays %d", (cards, ...payout) => {
  const { multiplier, evidence } = getGame("video-poker").settle(
    { hand: list(cards), replacements: [] },
    { holds: [0, 1, 2, 3, 4] },
    {},
  );
  expect([multiplier, evidence]).toEqual(payout);
});

test("Video Poker fills the discards from left to right", () => {
  const dealt = { hand: list("2D 3D 4D 5D 6D"), replacements: list("AS KS QS JS 10S") };
  expect(getGame("video-poker").settle(dealt, { holds: [1, 3] }, {}).final).toEqual(list("AS 3D KS 5D QS"));
});
