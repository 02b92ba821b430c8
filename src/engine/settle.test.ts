import { describe, expect, test } from "vitest";
import { EXAMPLES } from "./games/examples.fixtures.ts";
import { PLAYS } from "./games/plays.fixtures.ts";
import { choicesOf, GAME_IDS, optionsOf, prizesOf, settle, verify } from "./index.ts";

const play = (game, choices) => settle(game, { ...EXAMPLES[game].input, ...choices });
const refusal = (field, code, detail) =>
  expect.objectContaining({ name: "InputError", field, code, ...(detail !== undefined && { detail }) });

test("the fixtures hold a play for exactly the games that have choices", () => {
  const withChoices = GAME_IDS.filter((game) => Object.keys(choicesOf(game)).length > 0);
  expect(Object.keys(PLAYS).sort()).toEqual(withChoices.sort());
});

describe.each(Object.entries(PLAYS))("%s", (game, [choices, multiplier]) => {
  test("pays by the published rule, on the outcome that verify gives", () => {
    const input = { ...EXAMPLES[game].input, ...choices };
    expect(settle(game, input)).toMatchObject({
      outcome: verify(game, { ...input, unheardOf: 1 }),
      finished: true,
      multiplier: expect.closeTo(multiplier, 12),
    });
  });

  test("absent choices are no play", () => {
    expect(() => play(game, {})).toThrow(expect.objectContaining({ code: "missing" }));
  });
});

test.each(GAME_IDS.filter((game) => !PLAYS[game]))("%s pays its outcome's own prize", (game) => {
  const { outcome, finished, multiplier } = play(game, {});
  // The Diamonds example is one pair.
  expect([finished, multiplier]).toEqual([true, outcome.multiplier ?? 0.1]);
});

test.each([
  ["mines", { picks: [2, 9] }, 0],
  ["dragon-tower", { picks: [3, 0] }, 0],
  ["moles", { picks: [5, 1, 1] }, 0],
  ["flip", { guesses: ["heads", "heads", "heads", "heads", "heads", "heads"] }, 0],
  ["rock-paper-scissors", { guesses: ["rock", "paper"] }, 0],
  ["rock-paper-scissors", { guesses: ["paper", "rock"] }, 0.98],
  ["pump", { steps: 9 }, 1.53125],
  ["pump", { steps: 10 }, 0],
  ["chicken", { steps: 1 }, 1.031578947368421],
  ["snakes", { steps: 5 }, 1.6936128],
  ["snakes", { steps: 5, difficulty: "medium" }, 0],
  ["bars", { picks: [0, 1, 3], tiles: 3 }, 4 / 3],
  ["drill", { pick: 1, target: 1.78 }, 0],
  ["video-poker", { holds: [] }, 0],
  // The guess after the wrong one would be impossible, and is ignored.
  ["hilo", { start: "KS", guesses: ["equal", "higher", "higher"] }, 0],
  ["baccarat", { chips: { banker: 2, player: 0 } }, 0],
  ["dice", { condition: "above", target: 28.07, stake: undefined }, 0],
])("%s with %j pays %d", (game, choices, multiplier) => {
  expect(play(game, choices).multiplier).toBeCloseTo(multiplier, 12);
});

test("a Hilo play of skips alone is unfinished, and says what may follow", () => {
  const settled = play("hilo", { start: "KS", guesses: [] });
  expect(settled.legal).toEqual(["higherEqual", "lower", "lowerEqual", "equal", "skip"]);
  expect(play("hilo", { start: "KS", guesses: ["skip"] })).not.toHaveProperty("multiplier");
  expect(settled.finished).toBe(false);
});

test.each([
  ["dice", { condition: "above", target: 100 }, "target", "too-large"],
  ["dice", { condition: "above", target: 0 }, "target", "too-small"],
  ["dice", { condition: "above", target: 50.505 }, "target", "too-precise"],
  ["dice", { condition: "above", target: "50" }, "target", "not-a-number"],
  ["dice", { target: 50 }, "condition", "missing"],
  ["dice", { condition: "above", traget: 50 }, "traget", "unknown-key"],
  ["crash", { target: 2, nonce: 1 }, "nonce", "unknown-key"],
  ["limbo", { target: 1 }, "target", "too-small"],
  ["primedice", { condition: "rollBetween", target1: 5, target2: 5.01 }, "target2", "out-of-order"],
  ["primedice", { condition: "rollOutside", target1: 0, target2: 100 }, "target2", "cannot-win"],
  [
    "primedice",
    { condition: "rollBetweenTwo", target1: 1, target2: 9, target3: 8, target4: 20 },
    "target3",
    "out-of-order",
  ],
  ["primedice", { condition: "rollBetweenTwo", target1: 1, target2: 9 }, "target3", "missing"],
  ["keno", { picks: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] }, "picks", "too-many-items", 10],
  ["keno", { picks: [0] }, "picks", "unknown-choice", "0"],
  ["keno", { picks: "1,2" }, "picks", "not-a-list"],
  ["mines", { picks: [4, 4] }, "picks", "repeated-choice", "4"],
  ["mines", { picks: [] }, "picks", "missing"],
  ["dragon-tower", { picks: [2], difficulty: "hard" }, "picks", "unknown-choice", "2"],
  ["bars", { picks: [1], tiles: 2 }, "picks", "too-few-items", 2],
  ["pump", { steps: 25 }, "steps", "too-large", 24],
  ["snakes", { steps: 1.5 }, "steps", "not-an-option"],
  ["hilo", { start: "KS", guesses: ["higher"] }, "guesses", "hopeless-guess", "higher"],
  ["hilo", { start: "KS", guesses: Array(53).fill("skip") }, "guesses", "too-many-items", 52],
  ["roulette", { chips: { number37: 1 } }, "chips", "unknown-choice", "number37"],
  ["roulette", { chips: { colorRed: -1, colorBlack: 2 } }, "chips", "too-small"],
  ["zoo", { chips: { lion: 0 } }, "chips", "nothing-staked"],
  ["baccarat", { chips: [1] }, "chips", "not-chips"],
])("%s refuses %j", (game, choices, ...cause) => {
  expect(() => play(game, choices)).toThrow(refusal(...cause));
});

test.each([
  ["dragon-tower", { picks: [1, 2, 0] }, "real", []],
  ["dragon-tower", { picks: [1, 2, 1, 3, 0, 2, 3] }, "second-hand", ["second-hand-payout"]],
  ["pump", { steps: 1 }, "second-hand", ["unrounded-step"]],
  ["pump", { steps: 10 }, "real", []],
  ["dice", { condition: "below", target: 28.07 }, "second-hand", ["exact-tie"]],
  ["blue-samurai", {}, "second-hand", ["second-hand-payout"]],
])("%s with %j rests on %s evidence", (game, choices, evidence, codes) => {
  const settled = play(game, choices);
  expect([settled.evidence, settled.doubts.map(({ code }) => code)]).toEqual([evidence, codes]);
});

test("a first step lost in Pump is a prize of 0, and games of skill have no list", () => {
  expect(prizesOf("pump", { difficulty: "hard", steps: 1 })).toMatchObject([
    { multiplier: 0, chance: expect.closeTo(0.2, 12) },
    { multiplier: expect.closeTo(1.225, 12), chance: 0.8 },
  ]);
  expect([prizesOf("blackjack"), prizesOf("scarab-spin")]).toEqual([undefined, undefined]);
});

test("what the package hands out can be changed without changing a rule", () => {
  optionsOf("cases").difficulty.default = "expert";
  choicesOf("keno").picks.items.length = 0;
  prizesOf("diamonds")[1].multiplier = 9;
  expect(optionsOf("pump").difficulty.default).toBe("medium");
  expect(choicesOf("keno").picks.items).toHaveLength(40);
  expect(play("diamonds", {}).multiplier).toBe(0.1);
});
