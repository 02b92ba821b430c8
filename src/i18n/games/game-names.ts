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
  /** Our own line drawing of it: an SVG path in a square of 24. */
  readonly drawing: string;
}

/** Enough to list every game and link to it, without loading its rules. */
export const GAME_NAMES: Readonly<Record<GameId, GameName>> = {
  dice: {
    name: "Dice",
    aliases: ["dados", "dado"],
    group: "numbers",
    drawing: "M5 5h14v14H5ZM9 9h0m3 3h0m3 3h0",
  },
  primedice: { name: "Primedice", group: "numbers", drawing: "M3 12h18M8 8v8m8-8v8" },
  limbo: { name: "Limbo", group: "numbers", drawing: "M4 12a8 8 0 1 0 0-.01M8.5 12a3.5 3.5 0 1 0 0-.01" },
  roulette: {
    name: "Roulette",
    aliases: ["ruleta", "roleta"],
    group: "numbers",
    drawing: "M3 12a9 9 0 1 0 0-.01M12 8v8m-4-4h8M16 7.5h0",
  },
  wheel: {
    name: "Wheel",
    aliases: ["rueda", "roda"],
    group: "prizes",
    drawing: "M4 13a8 8 0 1 0 0-.01M12 2v19M5 9l14 8M5 17l14-8",
  },
  plinko: { name: "Plinko", group: "prizes", drawing: "M12 4h0M9 9h0m6 0h0M6 14h0m6 0h0m6 0h0M4 18v2h16v-2" },
  keno: { name: "Keno", group: "boards", drawing: "M4 4h16v16H4Zm0 8h16m-8-8v16M8 8h0m8 8h0" },
  mines: {
    name: "Mines",
    aliases: ["minas"],
    group: "boards",
    drawing: "M3 14a7 7 0 1 0 0-.01M15 9l3-3m3-3h0",
  },
  moles: {
    name: "Moles",
    aliases: ["topos", "toupeiras"],
    group: "boards",
    drawing: "M3 20h18M6 20v-9a6 6 0 0 1 12 0v9m-8-9h0m4 0h0m-3 4h2",
  },
  pump: {
    name: "Pump",
    aliases: ["globo", "balão", "balloon"],
    group: "boards",
    drawing: "M6 9a6 6 0 1 0 0-.01M12 15l-1 2h2l-1 5",
  },
  chicken: {
    name: "Chicken",
    aliases: ["pollo", "gallina", "galinha", "frango"],
    group: "boards",
    drawing: "M3 11h8V8a3 3 0 0 1 7 0l3 1-3 2c0 9-15 9-15 0Zm8 7v3",
  },
  "dragon-tower": {
    name: "Dragon Tower",
    aliases: ["torre del dragón", "torre do dragão", "torre"],
    group: "boards",
    drawing: "M7 21V10L5 8V3h3v2h2V3h4v2h2V3h3v5l-2 2v11Zm5-4v4",
  },
  flip: {
    name: "Flip",
    aliases: ["moneda", "moeda", "coin flip", "cara o cruz"],
    group: "numbers",
    drawing: "M4 12a8 8 0 1 0 0-.01M12 4c-4 4-4 12 0 16",
  },
  snakes: {
    name: "Snakes",
    aliases: ["serpientes", "cobras"],
    group: "boards",
    drawing: "M4 20h11a4 4 0 0 0 0-8H9a4 4 0 0 1 0-8h7l4 2",
  },
  "rock-paper-scissors": {
    name: "Rock Paper Scissors",
    aliases: ["piedra papel o tijera", "piedra papel tijera", "pedra papel tesoura"],
    group: "numbers",
    drawing: "M4 18a3 3 0 1 0 0-.01M14 18a3 3 0 1 0 0-.01M9 15l8-12m-2 12L7 3",
  },
  diamonds: {
    name: "Diamonds",
    aliases: ["diamantes", "gemas"],
    group: "prizes",
    drawing: "M7 4h10l5 6-10 11L2 10ZM2 10h20",
  },
  blackjack: {
    name: "Blackjack",
    group: "cards",
    drawing: "M12 3C1 12 6 19 12 14c6 5 11-2 0-11Zm0 11v7m-3 0h6",
  },
  hilo: { name: "Hilo", group: "cards", drawing: "M7 20V4L3 8m4-4 4 4m6-4v16l-4-4m4 4 4-4" },
  baccarat: {
    name: "Baccarat",
    aliases: ["bacará", "punto y banca"],
    group: "cards",
    drawing: "M2 6h8v12H2Zm12 0h8v12h-8ZM6 12h0m12 0h0",
  },
  "video-poker": {
    name: "Video Poker",
    aliases: ["video póquer", "póquer", "vídeo pôquer"],
    group: "cards",
    drawing: "M3 4h18v13H3Zm5 17h8M12 7l3 3.5-3 3.5-3-3.5Z",
  },
  bars: {
    name: "Bars",
    aliases: ["barras", "lingotes"],
    group: "prizes",
    drawing: "M2 19l2-6h6l2 6 2-6h6l2 6Zm6-9 1-5h6l1 5Z",
  },
  cases: {
    name: "Cases",
    aliases: ["cajas", "caixas"],
    group: "prizes",
    drawing: "M3 8h18v12H3Zm6 0V4h6v4M3 13h18m-9 0v2",
  },
  tarot: { name: "Tarot", group: "prizes", drawing: "M6 2h12v20H6Zm8 6a4 4 0 1 0 0 8 6 6 0 0 1 0-8" },
  packs: {
    name: "Packs",
    aliases: ["sobres", "pacotes"],
    group: "prizes",
    drawing: "M5 21V4l3.5 2L12 4l3.5 2L19 4v17Zm0-11h14",
  },
  darts: {
    name: "Darts",
    aliases: ["dardos"],
    group: "prizes",
    drawing: "M3 21 16 8m0 0V5l3-3v3h3l-3 3ZM7 14l3 3",
  },
  drill: {
    name: "Drill",
    aliases: ["taladro", "broca"],
    group: "numbers",
    drawing: "M12 2v4M6 6h12l-6 16Zm2 5 7 2m-5 3 3 1",
  },
  crash: { name: "Crash", group: "rounds", drawing: "M3 3v18h18M7 17c6 0 10-4 12-12" },
  slide: { name: "Slide", group: "rounds", drawing: "M8 8h8v12H8ZM4 10v8m16-8v8M12 2v3" },
  zoo: {
    name: "Zoo",
    aliases: ["animales"],
    group: "rounds",
    drawing: "M12 12c-9 8-4 9 0 8 4 1 9 0 0-8ZM4 10v2m5-7v2m6-2v2m5 3v2",
  },
  "scarab-spin": {
    name: "Scarab Spin",
    aliases: ["escarabajo", "giro del escarabajo"],
    group: "slots",
    drawing: "M6 14a6 6 0 1 0 0-.01M12 8v12M8 3l2 5m6-5-2 5M2 10l4 2m16-2-4 2M3 20l4-2m14 2-4-2",
  },
  "tome-of-life": {
    name: "Tome of Life",
    aliases: ["libro de la vida", "tomo de la vida", "tomo da vida"],
    group: "slots",
    drawing: "M12 7 3 4v14l9 3 9-3V4Zm0 0v14",
  },
  "blue-samurai": {
    name: "Blue Samurai",
    aliases: ["samurái azul"],
    group: "slots",
    drawing: "M3 21l5-5m-3-2 5 5m-2-3C14 12 19 8 21 3",
  },
  locks: {
    name: "Cerraduras",
    aliases: ["locks"],
    group: "ours",
    drawing: "M5 11h14v10H5Zm3 0V7a4 4 0 0 1 8 0v4m-4 4v2",
  },
};

export const NAMED_GAMES: readonly GameId[] = keysOf(GAME_NAMES);

export function isGameId(id: string): id is GameId {
  return Object.hasOwn(GAME_NAMES, id);
}
