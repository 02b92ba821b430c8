/** A record of each newer game in its guessed shape, built from its worked example and the published prizes. */
import { createHash } from "node:crypto";
import { EXAMPLES } from "../games/examples.fixtures.ts";
import { verify } from "../verify.ts";
import { cards, paying } from "./records.fixtures.ts";

/** The vectors confirm these draws; the examples list only part of them. */
const drawn = (game) => verify(game, EXAMPLES[game].input);
const faces = (text) => text.split(" ").map((card) => ({ rank: card.slice(0, -1), suit: card.at(-1) }));
const pack = (ids, pays) => ({
  cards: ids.map((id, place) => ({ id, isNew: false, multiplier: pays[place] })),
});
const drills = (...depths) => ({
  drillResults: depths.map((multiplier, index) => ({ drillNumber: index + 1, multiplier })),
});
const rolls = (dice) => ({ rounds: dice.map((roll) => ({ roll })) });

/** For each game: its state's key, the state, what it pays, and a change to its outcome. */
export const NEWER = {
  baccarat: [
    "stateBaccarat",
    {
      playerCards: cards("QS 10D 9H"),
      bankerCards: faces("5S JH"),
      result: "player",
      player: 2,
      banker: 0,
      tie: 0,
    },
    2,
    { playerCards: cards("QS 10D 9S") },
  ],
  primedice: [
    "statePrimediceX",
    { result: 23.22, condition: "rollBetween", target1: 20, target2: 27.01, target3: null },
    14.1429,
    { result: 23.23 },
  ],
  flip: [
    "stateFlip",
    { playedRounds: ["heads", "heads"], flips: ["heads", "heads"] },
    3.92,
    { flips: ["heads", "tails"] },
  ],
  "rock-paper-scissors": [
    "stateRockPaperScissors",
    { playerRounds: ["paper", "paper"], rounds: ["paper", "rock"] },
    1.96,
    { rounds: ["rock", "rock"] },
  ],
  moles: [
    "stateMoles",
    { molesCount: 1, rounds: [{ pick: 5, hit: true, molePositions: [5] }, { molePositions: [0] }] },
    6.86,
    { rounds: [{ pick: 5, hit: false, molePositions: [5] }] },
  ],
  pump: ["statePump", { difficulty: "easy", round: 1 }, 1.0208333333333335, { round: 10 }],
  chicken: ["stateChicken", { difficulty: "easy", round: 12 }, 0, { round: 3 }],
  snakes: [
    "stateSnakes",
    { difficulty: "easy", ...rolls(drawn("snakes").dice.slice(0, 2)) },
    1.188,
    rolls([[1, 1]]),
  ],
  bars: [
    "stateBars",
    { difficulty: "easy", tiles: [3], _board: drawn("bars").multipliers },
    3,
    { _board: Array(30).fill(77) },
  ],
  cases: ["stateCases", { difficulty: "easy", result: 2 }, 2, { result: 0.4 }],
  tarot: [
    "stateTarot",
    {
      difficulty: "easy",
      leftMultiplier: { multiplier: 1.5 },
      middleMultiplier: { multiplier: 1 },
      rightMultiplier: { multiplier: 0.4 },
    },
    0.6,
    { leftMultiplier: { multiplier: 0.4 } },
  ],
  packs: [
    "statePacks",
    pack([128, 122, 205, 207, 214], [0.15, 0.15, 0.02, 0.02, 0.01]),
    0.35,
    pack([129, 122, 205, 207, 214], [0.15, 0.15, 0.02, 0.02, 0.01]),
  ],
  darts: [
    "stateDarts",
    { difficulty: "easy", rotation: drawn("darts").rotation, distance: drawn("darts").radius },
    0.5,
    { distance: 0.1 },
  ],
  drill: ["stateDrill", { pick: 3, target: 6, ...drills(2.94, 1.77, 6.1) }, 6, drills(2.94, 1.77, 7.1)],
};

export const NEWER_SEEDS = Object.keys(NEWER)
  .map((game) => EXAMPLES[game].input.serverSeed)
  .join("\n");

export function newerRecord(game, stateChanges = {}, changes = {}) {
  const [key, state, multiplier] = NEWER[game];
  const { serverSeed, clientSeed, nonce } = EXAMPLES[game].input;
  return {
    ...{ id: `bet-${game}`, type: "casino", currency: "usdt", amount: 2, value: 2, nonce, clientSeed },
    ...paying(multiplier),
    serverSeedHash: createHash("sha256").update(serverSeed).digest("hex"),
    [key]: { ...state, ...stateChanges },
    ...changes,
  };
}
