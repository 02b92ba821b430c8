import { defineWords } from "./game-words.ts";

export const packsWords = defineWords(
  "packs",
  {
    intro: "Las semillas sacan las cinco cartas del sobre, y cobras la suma de sus valores.",
    rule: "Cinco fracciones buscan su carta entre las 240 de la tabla; pueden repetirse. Se paga la suma.",
    result: ({ multiplier }, f) => `El sobre paga ${f.multiplier(multiplier)}`,
    rtp: "La carta 31 cuenta aquí como 12×: los 32× publicados parecen una errata, pues dejarían a la casa sin ventaja.",
    unconfirmed: "si la carta 31 paga 32× o 12×",
    terms: {
      common: "común",
      uncommon: "poco común",
      rare: "rara",
      epic: "épica",
      legendary: "legendaria",
      "the-one": "única",
    },
    doubts: {
      "packs-card-31": {
        note: (ours, other) =>
          `La carta 31 figura con ${ours} en la tabla publicada, pero parece una errata por ${other}. No sabemos cuánto paga en realidad.`,
      },
    },
    board: {
      help: "Los nombres de rareza no son oficiales, y el juego puede mostrar las cartas en otro orden.",
    },
  },
  {
    intro: "The seeds draw the pack's five cards, and you are paid the sum of their values.",
    rule: "Five floats each find a card among the table's 240; they may repeat. The sum is paid.",
    result: ({ multiplier }, f) => `The pack pays ${f.multiplier(multiplier)}`,
    rtp: "Card 31 counts as 12× here: its published 32× looks like a misprint, since it would leave the house no edge.",
    unconfirmed: "whether card 31 pays 32× or 12×",
    terms: {
      common: "common",
      uncommon: "uncommon",
      rare: "rare",
      epic: "epic",
      legendary: "legendary",
      "the-one": "the one",
    },
    doubts: {
      "packs-card-31": {
        note: (ours, other) =>
          `The published table lists card 31 at ${ours}, but that looks like a misprint for ${other}. We do not know what it really pays.`,
      },
    },
    board: { help: "The rarity names are unofficial, and the game may show the cards in another order." },
  },
);
