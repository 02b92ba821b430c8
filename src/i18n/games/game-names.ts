import type { GameId } from "../../engine/games/registry.ts";
import { keysOf } from "../../engine/lists.ts";

export const GAME_GROUPS = ["numbers", "boards", "cards", "prizes", "rounds", "slots", "ours"] as const;
export type GameGroup = (typeof GAME_GROUPS)[number];

interface GameName {
  /** As the operator spells it. */
  readonly name: string;
  /** What else players call it, in Spanish, Portuguese or English. A search and a paste both know these. */
  readonly aliases?: readonly string[];
  readonly group: GameGroup;
}

/** Enough to list every game and link to it, without loading its rules. */
export const GAME_NAMES: Readonly<Record<GameId, GameName>> = {
  dice: { name: "Dice", aliases: ["dados", "dado"], group: "numbers" },
  primedice: { name: "Primedice", group: "numbers" },
  limbo: { name: "Limbo", group: "numbers" },
  roulette: { name: "Roulette", aliases: ["ruleta", "roleta"], group: "numbers" },
  wheel: { name: "Wheel", aliases: ["rueda", "roda"], group: "prizes" },
  plinko: { name: "Plinko", group: "prizes" },
  keno: { name: "Keno", group: "boards" },
  mines: { name: "Mines", aliases: ["minas"], group: "boards" },
  moles: { name: "Moles", aliases: ["topos", "toupeiras"], group: "boards" },
  pump: { name: "Pump", aliases: ["globo", "balão", "balloon"], group: "boards" },
  chicken: { name: "Chicken", aliases: ["pollo", "gallina", "galinha", "frango"], group: "boards" },
  "dragon-tower": {
    name: "Dragon Tower",
    aliases: ["torre del dragón", "torre do dragão", "torre"],
    group: "boards",
  },
  flip: { name: "Flip", aliases: ["moneda", "moeda", "coin flip", "cara o cruz"], group: "numbers" },
  snakes: { name: "Snakes", aliases: ["serpientes", "cobras"], group: "boards" },
  "rock-paper-scissors": {
    name: "Rock Paper Scissors",
    aliases: ["piedra papel o tijera", "piedra papel tijera", "pedra papel tesoura"],
    group: "numbers",
  },
  diamonds: { name: "Diamonds", aliases: ["diamantes", "gemas"], group: "prizes" },
  blackjack: { name: "Blackjack", group: "cards" },
  hilo: { name: "Hilo", group: "cards" },
  baccarat: { name: "Baccarat", aliases: ["bacará", "punto y banca"], group: "cards" },
  "video-poker": { name: "Video Poker", aliases: ["video póquer", "póquer", "vídeo pôquer"], group: "cards" },
  bars: { name: "Bars", aliases: ["barras", "lingotes"], group: "prizes" },
  cases: { name: "Cases", aliases: ["cajas", "caixas"], group: "prizes" },
  tarot: { name: "Tarot", group: "prizes" },
  packs: { name: "Packs", aliases: ["sobres", "pacotes"], group: "prizes" },
  darts: { name: "Darts", aliases: ["dardos"], group: "prizes" },
  drill: { name: "Drill", aliases: ["taladro", "broca"], group: "numbers" },
  crash: { name: "Crash", group: "rounds" },
  slide: { name: "Slide", group: "rounds" },
  zoo: { name: "Zoo", aliases: ["animales"], group: "rounds" },
  "scarab-spin": { name: "Scarab Spin", aliases: ["escarabajo", "giro del escarabajo"], group: "slots" },
  "tome-of-life": {
    name: "Tome of Life",
    aliases: ["libro de la vida", "tomo de la vida", "tomo da vida"],
    group: "slots",
  },
  "blue-samurai": { name: "Blue Samurai", aliases: ["samurái azul"], group: "slots" },
  locks: { name: "Cerraduras", aliases: ["locks"], group: "ours" },
};

export const NAMED_GAMES: readonly GameId[] = keysOf(GAME_NAMES);

export function isGameId(id: string): id is GameId {
  return Object.hasOwn(GAME_NAMES, id);
}
