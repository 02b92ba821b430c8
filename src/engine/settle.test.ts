import { expect, test } from "vitest";
import { EXAMPLES } from "./games/all-games.fixtures.ts";
import { getGame } from "./games/registry.ts";
import { choicesOf, GAME_IDS, optionsOf, prizesOf, settle } from "./index.ts";
import { whyNoPrizes } from "./settle.ts";

const play = (game, choices) => settle(game, { ...EXAMPLES[game].input, ...choices });

test("a game that gives no list of prizes says why", () => {
  const listless = GAME_IDS.filter((id) => !getGame(id).prizes && !getGame(id).longRunPrizes);
  expect(listless.length).toBeGreaterThan(0);
  for (const id of listless) expect([prizesOf(id), whyNoPrizes(id)]).toEqual([undefined, expect.any(String)]);
  expect([prizesOf("hilo", { start: "2S", guesses: ["higher", "lower"] }), whyNoPrizes("hilo")]).toEqual([
    undefined,
    "depends-on-cards",
  ]);
  expect([prizesOf("scarab-spin", { lines: 5 }), whyNoPrizes("scarab-spin")]).toEqual([
    undefined,
    "too-many-results",
  ]);
  expect(whyNoPrizes("dice")).toBeUndefined();
});

test("what the package hands out can be changed without changing a rule", () => {
  optionsOf("cases").difficulty.default = "expert";
  choicesOf("keno").picks.items.length = 0;
  prizesOf("diamonds")[1].multiplier = 9;
  expect(optionsOf("pump").difficulty.default).toBe("medium");
  expect(choicesOf("keno").picks.items).toHaveLength(40);
  expect(play("diamonds", {}).multiplier).toBe(0.1);
});
