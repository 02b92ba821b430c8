import { expect } from "vitest";
import { testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./rock-paper-scissors.fixtures.ts";

testGame("rock-paper-scissors", {
  ...fixtures,
  rtp: [98, 98],
  checkDraw: ({ hands }, { rounds }) => expect(hands).toHaveLength(rounds),
  plays: [
    [{ guesses: ["rock", "paper"] }, 0],
    [{ guesses: ["paper", "rock"] }, 0.98],
  ],
});
