/** One archive record per game, built from its worked example and the published prizes. */
import { createHash } from "node:crypto";
import { EXAMPLES } from "../games/examples.fixtures.ts";
import { Audit } from "./audit.ts";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
export const cards = (text) =>
  text.split(" ").map((card) => 4 * RANKS.indexOf(card.slice(0, -1)) + "DHSC".indexOf(card.at(-1)));
const spin = (offsets) => ({ offsets, bonusTotal: 0, bonusRemaining: 0 });
const view = (text) => text.split("/").map((reel) => reel.split(" "));

/** For each game: its state's key, the state, what it pays, and a change to its outcome. */
export const RECORDS = {
  dice: ["stateDice", { result: 28.070000000000004, target: 49.5, condition: "below" }, 2, { result: 28.08 }],
  limbo: ["stateLimbo", { result: 1.8168711752541955, multiplierTarget: 1.5 }, 1.5, { result: 1.9 }],
  keno: [
    "stateKeno",
    { risk: "medium", drawnNumbers: [18, 28, 34, 21, 36, 13, 31, 24, 6, 2], selectedNumbers: [18, 2, 0] },
    2.8,
    { drawnNumbers: [18, 28, 34, 21, 36, 13, 31, 24, 7, 2] },
  ],
  mines: [
    "stateMines",
    { minesCount: 3, _mines: [2, 12, 5], rounds: [{ field: 0 }, { field: 1 }] },
    9 / 7,
    { _mines: [2, 12, 6] },
  ],
  plinko: [
    "statePlinko",
    { path: [..."LLRRLLLLRRLRLRLR"], rows: 16, risk: "low" },
    1,
    { path: [..."LRLRLLLLRRLRLRLR"] },
  ],
  wheel: ["stateWheel", { result: 9, segments: 10, risk: "medium" }, 3, { result: 8 }],
  diamonds: [
    "stateDiamonds",
    { hand: ["blue", "yellow", "green", "orange", "yellow"] },
    0.1,
    { hand: ["blue", "yellow", "green", "red", "yellow"] },
  ],
  "dragon-tower": [
    "stateDragonTower",
    { difficulty: "easy", _rounds: EXAMPLES["dragon-tower"].expected.eggs, tilesSelected: [1, 2] },
    1.74,
    { _rounds: EXAMPLES["dragon-tower"].expected.eggs.with(8, [1, 2, 0]) },
  ],
  hilo: [
    "stateHilo",
    {
      startCard: 0,
      rounds: [
        { card: cards("8D")[0], guess: "higherEqual" },
        { card: cards("6S")[0], guess: "skip" },
      ],
    },
    1.0725,
    { rounds: [{ card: cards("9D")[0], guess: "higherEqual" }] },
  ],
  blackjack: [
    "stateBlackjack",
    {
      player: [{ cards: cards("4H QH"), actions: ["deal", "stand"] }],
      dealer: [{ cards: cards("4C 2C QS 5H"), actions: ["deal", "hit", "hit", "full"] }],
      _hole: cards("2C")[0],
    },
    0,
    { player: [{ cards: cards("4H QD"), actions: ["deal", "stand"] }] },
  ],
  "video-poker": [
    "stateVideoPoker",
    {
      initialHand: cards("5S AS JS QS JH"),
      _remaining: cards("8D 5H JD KS 8H"),
      playerHand: cards("8D 5H JS JD JH"),
    },
    3,
    { playerHand: cards("8D 5H JS KS JH") },
  ],
  roulette: [
    "stateRoulette",
    {
      result: 33,
      numbers: [],
      colors: [{ value: "colorBlack", amount: 2 }],
      parities: [],
      ranges: [],
      rows: [],
    },
    2,
    { result: 31 },
  ],
  // Two scatters pay 2, and no line wins.
  "scarab-spin": [
    "stateSlots",
    { lines: 1, rounds: [spin([11, 23, 24, 9, 15])] },
    2,
    { rounds: [spin([11, 23, 24, 9, 14])] },
  ],
  // Wild, ten, jack on the middle line.
  "tome-of-life": [
    "stateSlotsTomeOfLife",
    { lines: 1, rounds: [spin([15, 22, 6, 4, 30])] },
    0,
    { rounds: [spin([15, 22, 6, 4, 31])] },
  ],
  "blue-samurai": [
    "stateSlotsSamurai",
    {
      rounds: [
        {
          type: "regular",
          view: view("samurai s9 s3/samurai s7 s9 s4/s7 s8 s5 s5/s3 s4 s3 samurai/s3 s9 s3"),
        },
      ],
    },
    0,
    {
      rounds: [
        {
          type: "regular",
          view: view("samurai s9 s3/samurai s7 s9 s4/s7 s8 s5 s5/s3 s4 s3 samurai/s3 s9 s1"),
        },
      ],
    },
  ],
};

/** Played bets, where the worked example lacks Limbo's uncut result or Plinko's path. */
const SEEDS = {
  limbo: {
    serverSeed: "e48cce04b6eb5ea077f2cb1f94add672d18bf2673a5fdacd17457463cd82e495",
    clientSeed: "56e27fed-ece3-4279-ab56-96f71fe9b2ee",
    nonce: 15600,
  },
  plinko: {
    serverSeed: "05ab9aeec2e6a8cd924f2aeab4dabe68f53c75c43c5fde1f2e0b5103cdd8efc9",
    clientSeed: "Se6QIZfZ",
    nonce: 1,
  },
};

const seedsOf = (game) => SEEDS[game] ?? EXAMPLES[game].input;
export const seedOf = (game) => seedsOf(game).serverSeed;
export const ALL_SEEDS = Object.keys(RECORDS).map(seedOf).join("\n");
export const paying = (multiplier) => ({ payout: 2 * multiplier, payoutMultiplier: Math.fround(multiplier) });

export function recordOf(game, stateChanges = {}, changes = {}) {
  const [key, state, multiplier] = RECORDS[game];
  const { serverSeed, clientSeed, nonce } = seedsOf(game);
  return {
    id: `bet-${game}`,
    iid: `house:${1_000_000 + Object.keys(RECORDS).indexOf(game)}`,
    ip: "192.0.2.1/32",
    userId: "private-user",
    type: "casino",
    createdAt: Date.UTC(2025, 8, 1),
    currency: "usdt",
    amount: 2,
    value: 2,
    ...paying(multiplier),
    nonce,
    clientSeed,
    serverSeedHash: createHash("sha256").update(serverSeed).digest("hex"),
    [key]: { ...state, ...stateChanges },
    ...changes,
  };
}

export const ALL_RECORDS = Object.keys(RECORDS).map((game) => recordOf(game));

export function auditOf(records, seeds = ALL_SEEDS) {
  const audit = new Audit();
  audit.addFile("bet-archive.json", typeof records === "string" ? records : JSON.stringify(records));
  return { audit, report: audit.report(seeds), rows: audit.bets().rows };
}
