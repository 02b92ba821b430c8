/** Confirmed by the calculator for 20 rounds. That these are the house's hands is the natural reading. */
import { times } from "../../lists.ts";
import { defineGame } from "../../model/game.ts";
import { rtpOfLadder } from "../../model/odds.ts";
import { wholeNumber } from "../../model/options.ts";
import { DOUBLING_LADDER } from "./flip.ts";

const HANDS = ["rock", "paper", "scissors"] as const;
export type Hand = (typeof HANDS)[number];

export const rockPaperScissors = defineGame({
  id: "rock-paper-scissors",
  options: { rounds: wholeNumber(1, 1000, 20) },
  play: (stream, { rounds }) => ({ hands: times(rounds, () => stream.choose(HANDS)) }),
  rtp: () => rtpOfLadder(DOUBLING_LADDER),
});
