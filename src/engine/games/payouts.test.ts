/** Settlements on chosen outcomes, against the figures of the published tables and real bets. */
import { expect, test } from "vitest";
import { getGame } from "./registry.ts";

const list = (text) => text.split(" ");

function pays(game, outcome, choices = {}, options = {}) {
  const { multiplier, evidence } = getGame(game).settle(outcome, choices, options);
  return [multiplier, evidence];
}

const ranges = (condition, ...targets) => ({
  condition,
  ...Object.fromEntries(targets.map((target, index) => [`target${index + 1}`, target])),
});
const chips = (...names) => ({ chips: Object.fromEntries(names.map((name) => [name, 1])) });
const EGGS = { eggs: [list("1 0"), list("0 2")].map((level) => level.map(Number)) };

test.each([
  ["dice", { roll: 83.01 }, { condition: "above", target: 83 }, 5.823529411764706, "real"],
  ["dice", { roll: 25.060000000000002 }, { condition: "below", target: 49.5 }, 2, "real"],
  ["dice", { roll: 82.99 }, { condition: "above", target: 83 }, 0, "real"],
  ["dice", { roll: 100 }, { condition: "above", target: 99.99 }, 9900, "real"],
  ["dice", { roll: 0 }, { condition: "below", target: 0.01 }, 9900, "real"],
  ["dice", { roll: 25.060000000000002 }, { condition: "above", target: 25.06 }, 0, "second-hand"],
  ["primedice", { roll: 50 }, ranges("rollBetween", 25, 75), 9900 / 4999, "second-hand"],
  ["primedice", { roll: 25 }, ranges("rollBetween", 25, 75), 0, "second-hand"],
  ["primedice", { roll: 0 }, ranges("rollOutside", 25, 75), 1.98, "second-hand"],
  ["primedice", { roll: 100 }, ranges("rollOutside", 25, 75), 1.98, "second-hand"],
  ["primedice", { roll: 75 }, ranges("rollOutside", 25, 75), 0, "second-hand"],
  ["primedice", { roll: 9 }, ranges("rollOutside", 50, 50.01), 9900 / 9999, "second-hand"],
  ["primedice", { roll: 65 }, ranges("rollBetweenTwo", 10, 20, 60, 70), 9900 / 1998, "second-hand"],
  ["primedice", { roll: 40 }, ranges("rollBetweenTwo", 10, 20, 60, 70), 0, "second-hand"],
  ["limbo", { raw: 1.9999 }, { target: 2 }, 0, "real"],
  ["limbo", { raw: 2 }, { target: 2 }, 2, "second-hand"],
  ["limbo", { raw: 2.0001 }, { target: 2 }, 2, "real"],
  ["keno", { hits: [1, 2, 3] }, { risk: "medium", picks: [1, 2, 40] }, 2.8, "real"],
  ["keno", { hits: [1, 2, 3] }, { risk: "low", picks: [40] }, 0.7, "second-hand"],
  ["diamonds", { gems: list("red blue red blue red") }, {}, 4, "real"],
  ["diamonds", { gems: list("red red red red red") }, {}, 50, "second-hand"],
  ["hilo", { cards: ["2H", "10C"] }, { start: "7C", guesses: ["skip", "higherEqual"] }, 1.0725, "real"],
  ["hilo", { cards: ["AH"] }, { start: "KC", guesses: ["higherEqual"] }, 0, "real"],
  ["hilo", { cards: ["AH"] }, { start: "AC", guesses: ["equal"] }, 12.87, "real"],
  ["roulette", { pocket: 1 }, chips("number1", "colorRed"), 19, "real"],
  ["roulette", { pocket: 34 }, chips("row1", "range2536", "parityOdd"), 2, "second-hand"],
  ["roulette", { pocket: 0 }, chips("parityEven", "row3", "colorBlack"), 0, "second-hand"],
  ["baccarat", { winner: "tie" }, chips("player", "banker", "tie"), 11 / 3, "second-hand"],
  ["baccarat", { winner: "banker" }, chips("banker"), 1.95, "second-hand"],
  ["zoo", { animals: list("lion penguin lion") }, chips("lion", "penguin"), 31.84, "second-hand"],
  ["packs", { cardIds: [31, 240, 240, 240, 240] }, {}, 32.04, "disputed"],
  ["mines", { mines: [16, 17, 15] }, { picks: [5, 6, 7, 8, 9] }, 1.9973684210526312, "real", { mines: 3 }],
  ["mines", { mines: [7, 4, 11] }, { picks: [5, 11, 10] }, 0, "real", { mines: 3 }],
  ["dragon-tower", EGGS, { picks: [1, 0] }, 2.21, "real", { difficulty: "medium" }],
  ["dragon-tower", EGGS, { picks: [1, 1] }, 0, "real", { difficulty: "medium" }],
  ["dragon-tower", { eggs: [[1]] }, { picks: [1] }, 1.96, "second-hand", { difficulty: "hard" }],
  ["pump", { safe: 0 }, { steps: 1 }, 0, "real", { difficulty: "easy" }],
  ["pump", { safe: 4 }, { steps: 1 }, 1.225, "second-hand", { difficulty: "hard" }],
  ["snakes", { totals: [3, 2] }, { steps: 2 }, 38.2, "second-hand", { difficulty: "expert" }],
  ["snakes", { totals: [6, 8] }, { steps: 2 }, 1.0908, "second-hand", { difficulty: "easy" }],
  [
    "bars",
    { multipliers: Array(5).fill(0.27) },
    { picks: [0, 1, 2, 3, 4] },
    1.4,
    "second-hand",
    { difficulty: "medium", tiles: 5 },
  ],
])("%s: %j with %j pays %d", (game, outcome, choices, multiplier, evidence, options) => {
  expect(pays(game, outcome, choices, options)).toEqual([expect.closeTo(multiplier, 12), evidence]);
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
])("Video Poker: %s pays %d", (cards, ...payout) => {
  expect(pays("video-poker", { hand: list(cards), replacements: [] }, { holds: [0, 1, 2, 3, 4] })).toEqual(
    payout,
  );
});

test("Video Poker fills the discards from left to right", () => {
  const dealt = { hand: list("2D 3D 4D 5D 6D"), replacements: list("AS KS QS JS 10S") };
  expect(getGame("video-poker").settle(dealt, { holds: [1, 3] }, {}).final).toEqual(list("AS 3D KS 5D QS"));
});
