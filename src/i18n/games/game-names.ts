import type { GameId } from "../../engine/games/registry.ts";
import { keysOf } from "../../engine/lists.ts";

export const GAME_GROUPS = ["numbers", "boards", "cards", "prizes", "rounds", "slots", "ours"] as const;
export type GameGroup = (typeof GAME_GROUPS)[number];

interface GameName {
  /** As the operator spells it. */
  readonly name: string;
  /** Other names that a player may search for. */
  readonly aliases?: string;
  readonly group: GameGroup;
}

/** Enough to list every game and link to it, without loading its rules. */
export const GAME_NAMES: Readonly<Record<GameId, GameName>> = {
  dice: { name: "Dice", aliases: "dados", group: "numbers" },
  primedice: { name: "Primedice", aliases: "dados", group: "numbers" },
  limbo: { name: "Limbo", group: "numbers" },
  roulette: { name: "Roulette", aliases: "ruleta", group: "numbers" },
  wheel: { name: "Wheel", aliases: "rueda", group: "prizes" },
  plinko: { name: "Plinko", group: "prizes" },
  keno: { name: "Keno", group: "boards" },
  mines: { name: "Mines", aliases: "minas", group: "boards" },
  moles: { name: "Moles", aliases: "topos", group: "boards" },
  pump: { name: "Pump", aliases: "globo balloon", group: "boards" },
  chicken: { name: "Chicken", aliases: "pollo gallina", group: "boards" },
  "dragon-tower": { name: "Dragon Tower", aliases: "torre", group: "boards" },
  flip: { name: "Flip", aliases: "moneda coin", group: "numbers" },
  snakes: { name: "Snakes", aliases: "serpientes", group: "boards" },
  "rock-paper-scissors": { name: "Rock Paper Scissors", aliases: "piedra papel tijera", group: "numbers" },
  diamonds: { name: "Diamonds", aliases: "diamantes gemas", group: "prizes" },
  blackjack: { name: "Blackjack", group: "cards" },
  hilo: { name: "Hilo", group: "cards" },
  baccarat: { name: "Baccarat", aliases: "bacara punto banca", group: "cards" },
  "video-poker": { name: "Video Poker", aliases: "poquer", group: "cards" },
  bars: { name: "Bars", aliases: "barras lingotes", group: "prizes" },
  cases: { name: "Cases", aliases: "cajas", group: "prizes" },
  tarot: { name: "Tarot", group: "prizes" },
  packs: { name: "Packs", aliases: "sobres", group: "prizes" },
  darts: { name: "Darts", aliases: "dardos", group: "prizes" },
  drill: { name: "Drill", aliases: "taladro", group: "numbers" },
  crash: { name: "Crash", group: "rounds" },
  slide: { name: "Slide", group: "rounds" },
  zoo: { name: "Zoo", aliases: "animales", group: "rounds" },
  "scarab-spin": { name: "Scarab Spin", aliases: "escarabajo", group: "slots" },
  "tome-of-life": { name: "Tome of Life", aliases: "libro", group: "slots" },
  "blue-samurai": { name: "Blue Samurai", group: "slots" },
  locks: { name: "Cerraduras", aliases: "locks", group: "ours" },
};

export const NAMED_GAMES: readonly GameId[] = keysOf(GAME_NAMES);

export function isGameId(id: string): id is GameId {
  return Object.hasOwn(GAME_NAMES, id);
}
