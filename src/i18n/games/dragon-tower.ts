import { defineWords } from "./game-words.ts";
import { asList, counted, inGroups } from "./shared/phrases.ts";

export const dragonTowerWords = defineWords(
  "dragon-tower",
  {
    intro:
      "Las semillas colocan los huevos de toda la torre antes de empezar. Cada huevo sube el premio; con una casilla sin huevo lo pierdes.",
    rule: "En cada uno de los nueve niveles, una fracción por huevo saca una casilla segura de una lista nueva, que empieza en 0.",
    result: ({ eggs: [first = []] }, f) =>
      `El primer nivel de la torre tiene huevo en ${first.length === 1 ? "la casilla" : "las casillas"} ${asList(first, f)}`,
    inFull: ({ eggs }) => `Huevos por nivel: ${inGroups(eggs)}`,
    story: ({ settlement: { survived, fell } }) =>
      fell
        ? `En el nivel ${survived + 1}, tu casilla no tenía huevo`
        : `Subiste ${counted(survived, "nivel", "niveles")} y cobraste`,
    unconfirmed: "por qué lado se empiezan a contar las casillas",
    board: {
      tile: (level: number, tile: number) => `Nivel ${level}, casilla ${tile}`,
      egg: "huevo",
      empty: "vacía",
      help: "Toca tu casilla en cada nivel, desde abajo. Ponemos la casilla 0 a la izquierda, aunque el juego podría dibujarla al revés.",
    },
  },
  {
    intro:
      "The seeds lay the whole tower's eggs before you start. Each egg raises the prize; a tile with none loses it.",
    rule: "On each of the nine levels, one float per egg takes a safe tile from a fresh list, which starts at 0.",
    result: ({ eggs: [first = []] }, f) =>
      `The tower's first level has ${first.length === 1 ? "an egg on tile" : "eggs on tiles"} ${asList(first, f)}`,
    inFull: ({ eggs }) => `Eggs by level: ${inGroups(eggs)}`,
    story: ({ settlement: { survived, fell } }) =>
      fell
        ? `On level ${survived + 1}, your tile had no egg`
        : `You climbed ${counted(survived, "level", "levels")} and cashed out`,
    unconfirmed: "which side the tiles are counted from",
    board: {
      tile: (level, tile) => `Level ${level}, tile ${tile}`,
      egg: "egg",
      empty: "empty",
      help: "Tap your tile on each level, from the bottom. We put tile 0 on the left, though the game might draw it the other way round.",
    },
  },
);
