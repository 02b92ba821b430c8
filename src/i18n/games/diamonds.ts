import { nameOfGems } from "../../engine/games/prizes/diamonds.ts";
import { defineWords } from "./game-words.ts";
import { namesOf } from "./shared/phrases.ts";

export const diamondsWords = defineWords(
  "diamonds",
  {
    intro: "Las semillas sacan cinco gemas, y el premio depende de cuántas repiten color.",
    rule: "Cinco fracciones eligen cinco gemas entre siete colores, que pueden repetirse.",
    result: ({ gems }, f) => `Gemas: ${namesOf(gems, f)}`,
    story: ({ outcome }, f) => `Entre las gemas hay ${f.term(nameOfGems(outcome.gems))}`,
    terms: {
      green: "verde",
      purple: "morado",
      yellow: "amarillo",
      red: "rojo",
      cyan: "celeste",
      pink: "rosa",
      blue: "azul",
      gems5: "cinco iguales",
      "gems4+1": "cuatro iguales",
      "gems3+2": "un trío y una pareja",
      "gems3+1+1": "un trío",
      "gems2+2+1": "dos parejas",
      "gems2+1+1+1": "una pareja",
      "gems1+1+1+1+1": "cinco distintas",
    },
    doubts: { "gem-order": { reason: "Son las mismas gemas en otro orden" } },
  },
  {
    intro: "The seeds draw five gems, and the prize depends on how many share a colour.",
    rule: "Five floats pick five gems from seven colours, which may repeat.",
    result: ({ gems }, f) => `Gems: ${namesOf(gems, f)}`,
    story: ({ outcome }, f) => `The gems make ${f.term(nameOfGems(outcome.gems))}`,
    terms: {
      green: "green",
      purple: "purple",
      yellow: "yellow",
      red: "red",
      cyan: "cyan",
      pink: "pink",
      blue: "blue",
      gems5: "five of a kind",
      "gems4+1": "four of a kind",
      "gems3+2": "a full house",
      "gems3+1+1": "three of a kind",
      "gems2+2+1": "two pairs",
      "gems2+1+1+1": "one pair",
      "gems1+1+1+1+1": "no pair",
    },
    doubts: { "gem-order": { reason: "The same gems, in another order" } },
  },
);
