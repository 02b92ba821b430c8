/** Every game's words. The first load imports only those of its own game, never this list. */

import type { GameId } from "../../engine/games/registry.ts";
import { getGame } from "../../engine/games/registry.ts";
import type { Language } from "../bilingual.ts";
import { baccaratWords } from "./baccarat.ts";
import { barsWords } from "./bars.ts";
import { blackjackWords } from "./blackjack.ts";
import { blueSamuraiWords } from "./blue-samurai.ts";
import { casesWords } from "./cases.ts";
import { chickenWords } from "./chicken.ts";
import { crashWords } from "./crash.ts";
import { dartsWords } from "./darts.ts";
import { diamondsWords } from "./diamonds.ts";
import { diceWords } from "./dice.ts";
import { dragonTowerWords } from "./dragon-tower.ts";
import { drillWords } from "./drill.ts";
import { flipWords } from "./flip.ts";
import type { GameFormat } from "./game-format.ts";
import { formatsWith } from "./game-format.ts";
import { isGameId } from "./game-names.ts";
import type { GameWithWords, GameWords } from "./game-words.ts";
import { hiloWords } from "./hilo.ts";
import { kenoWords } from "./keno.ts";
import { limboWords } from "./limbo.ts";
import { locksWords } from "./locks.ts";
import { minesWords } from "./mines.ts";
import { molesWords } from "./moles.ts";
import { packsWords } from "./packs.ts";
import { plinkoWords } from "./plinko.ts";
import { primediceWords } from "./primedice.ts";
import { pumpWords } from "./pump.ts";
import { rockPaperScissorsWords } from "./rock-paper-scissors.ts";
import { rouletteWords } from "./roulette.ts";
import { scarabSpinWords } from "./scarab-spin.ts";
import { slideWords } from "./slide.ts";
import { snakesWords } from "./snakes.ts";
import { tarotWords } from "./tarot.ts";
import { tomeOfLifeWords } from "./tome-of-life.ts";
import { videoPokerWords } from "./video-poker.ts";
import { wheelWords } from "./wheel.ts";
import { zooWords } from "./zoo.ts";

const GAME_WORDS = {
  dice: diceWords,
  primedice: primediceWords,
  limbo: limboWords,
  roulette: rouletteWords,
  wheel: wheelWords,
  plinko: plinkoWords,
  keno: kenoWords,
  mines: minesWords,
  moles: molesWords,
  pump: pumpWords,
  chicken: chickenWords,
  "dragon-tower": dragonTowerWords,
  flip: flipWords,
  snakes: snakesWords,
  "rock-paper-scissors": rockPaperScissorsWords,
  diamonds: diamondsWords,
  blackjack: blackjackWords,
  hilo: hiloWords,
  baccarat: baccaratWords,
  "video-poker": videoPokerWords,
  bars: barsWords,
  cases: casesWords,
  tarot: tarotWords,
  packs: packsWords,
  darts: dartsWords,
  drill: drillWords,
  crash: crashWords,
  slide: slideWords,
  zoo: zooWords,
  "scarab-spin": scarabSpinWords,
  "tome-of-life": tomeOfLifeWords,
  "blue-samurai": blueSamuraiWords,
  locks: locksWords,
} satisfies Record<GameId, GameWords>;

export function wordsOfGame(id: GameId): GameWords {
  return GAME_WORDS[id];
}

export function gameWithWords(id: GameId): GameWithWords {
  return { ...getGame(id), words: wordsOfGame(id) };
}

/** `kind` may be no game of ours, as in an audit. */
export function formatOfGame(kind: string, language: Language): GameFormat {
  return formatsWith(isGameId(kind) ? wordsOfGame(kind) : undefined)[language];
}

/** An outcome as a row of the replay. */
export function outcomeInFull(id: GameId, outcome: object, language: Language): string {
  const { inFull, result } = wordsOfGame(id)[language];
  return (inFull ?? result)(outcome, formatOfGame(id, language));
}
