import { expect, test } from "vitest";
import { settle } from "../../settle.ts";
import { testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./hilo.fixtures.ts";
import { offeredGuesses } from "./hilo.ts";

testGame("hilo", {
  ...fixtures,
  rtp: [99, 99],
  outcomes: [
    [{ cards: ["2H", "10C"] }, { start: "7C", guesses: ["skip", "higherEqual"] }, 1.0725, "real"],
    [{ cards: ["AH"] }, { start: "KC", guesses: ["higherEqual"] }, 0, "real"],
    [{ cards: ["AH"] }, { start: "AC", guesses: ["equal"] }, 12.87, "real"],
  ],
  plays: [
    // The guess after the wrong one would be impossible, and is ignored.
    [{ start: "KS", guesses: ["equal", "higher", "higher"] }, 0],
  ],
  refusals: [
    [{ start: "KS", guesses: ["higher"] }, "guesses", "hopeless-guess", "higher"],
    [{ start: "KS", guesses: Array(53).fill("skip") }, "guesses", "too-many-items", 52],
  ],
});

const play = (choices) => settle("hilo", { ...fixtures.example.input, ...choices });

test("a Hilo play of skips alone is unfinished, and says what may follow", () => {
  const settled = play({ start: "KS", guesses: [] });
  expect(settled.legal).toEqual(["higherEqual", "lower", "lowerEqual", "equal", "skip"]);
  expect(play({ start: "KS", guesses: ["skip"] })).not.toHaveProperty("multiplier");
  expect(settled.finished).toBe(false);
});

test.each([
  ["AS", ["higher", "equal"]],
  ["2H", ["higherEqual", "lowerEqual"]],
  ["QD", ["higherEqual", "lowerEqual"]],
  ["KC", ["equal", "lower"]],
])("on %s the game offers %j, as real records show", (card, guesses) => {
  expect(offeredGuesses(card)).toEqual(guesses);
});
