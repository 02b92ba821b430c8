import { baccaratDecoder } from "./baccarat.ts";
import { barsDecoder } from "./bars.ts";
import { blackjackDecoder } from "./blackjack.ts";
import { blueSamuraiDecoder } from "./blue-samurai.ts";
import { casesDecoder } from "./cases.ts";
import { chickenDecoder } from "./chicken.ts";
import { crashDecoder } from "./crash.ts";
import { dartsDecoder } from "./darts.ts";
import type { RecordDecoder } from "./decoder.ts";
import { diamondsDecoder } from "./diamonds.ts";
import { diceDecoder } from "./dice.ts";
import { dragonTowerDecoder } from "./dragon-tower.ts";
import { drillDecoder } from "./drill.ts";
import { flipDecoder } from "./flip.ts";
import { hiloDecoder } from "./hilo.ts";
import { kenoDecoder } from "./keno.ts";
import { limboDecoder } from "./limbo.ts";
import { minesDecoder } from "./mines.ts";
import { molesDecoder } from "./moles.ts";
import { packsDecoder } from "./packs.ts";
import { plinkoDecoder } from "./plinko.ts";
import { primediceDecoder } from "./primedice.ts";
import { pumpDecoder } from "./pump.ts";
import { rockPaperScissorsDecoder } from "./rock-paper-scissors.ts";
import { rouletteDecoder } from "./roulette.ts";
import { scarabSpinDecoder } from "./scarab-spin.ts";
import { slideDecoder } from "./slide.ts";
import { snakesDecoder } from "./snakes.ts";
import { tarotDecoder } from "./tarot.ts";
import { tomeOfLifeDecoder } from "./tome-of-life.ts";
import { videoPokerDecoder } from "./video-poker.ts";
import { wheelDecoder } from "./wheel.ts";

const DECODERS: readonly RecordDecoder[] = [
  diceDecoder,
  limboDecoder,
  kenoDecoder,
  minesDecoder,
  plinkoDecoder,
  wheelDecoder,
  diamondsDecoder,
  dragonTowerDecoder,
  hiloDecoder,
  blackjackDecoder,
  videoPokerDecoder,
  rouletteDecoder,
  scarabSpinDecoder,
  tomeOfLifeDecoder,
  blueSamuraiDecoder,
  crashDecoder,
  slideDecoder,
  baccaratDecoder,
  primediceDecoder,
  flipDecoder,
  rockPaperScissorsDecoder,
  molesDecoder,
  pumpDecoder,
  chickenDecoder,
  snakesDecoder,
  barsDecoder,
  casesDecoder,
  tarotDecoder,
  packsDecoder,
  dartsDecoder,
  drillDecoder,
];

/** By the key that holds the state, since `gameName` is spelled inconsistently. */
export const DECODERS_BY_STATE: ReadonlyMap<string, RecordDecoder> = new Map(
  DECODERS.flatMap((decoder) => (decoder.stateKey ? [[decoder.stateKey, decoder]] : [])),
);

/** The others keep their state in the bet itself, whose `type` is the game's id. */
export const DECODERS_BY_TYPE: ReadonlyMap<string, RecordDecoder> = new Map(
  DECODERS.flatMap((decoder) => (decoder.stateKey ? [] : [[decoder.game.id, decoder]])),
);
