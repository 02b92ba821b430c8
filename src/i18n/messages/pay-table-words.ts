import type { Heading } from "../../engine/model/pay-table.ts";
import { bilingual } from "../bilingual.ts";

interface PayTableWords {
  pays: string;
  chance: string;
  rtp: string;
  hit: string;
  secondHand: string;
  tables: Record<Heading, { title: string; note?: string }>;
}

export const payTableWords = bilingual<PayTableWords>(
  {
    pays: "Paga",
    chance: "Probabilidad",
    rtp: "RTP",
    hit: "esta apuesta",
    secondHand: "Los premios con * están sin confirmar: aún no los hemos visto pagados en una apuesta real.",
    tables: {
      prize: { title: "Premios" },
      target: {
        title: "Objetivos",
        note: "Paga el objetivo si el resultado lo alcanza, y nada en caso contrario.",
      },
      tile: { title: "Casillas", note: "Lo que puede valer cada casilla." },
      result: { title: "Resultado" },
      bet: { title: "Apuesta" },
      slot: { title: "Casilla" },
      cards: { title: "Cartas" },
      hits: { title: "Aciertos" },
      caught: {
        title: "Aciertos",
        note: "Para riesgo medio y diez números, mientras no elijas otros en el tablero de tu apuesta.",
      },
      steps: { title: "Pasos" },
      levels: { title: "Niveles" },
      exit: { title: "Salida" },
      total: { title: "Suma" },
      "winning-rolls": {
        title: "Tiradas ganadoras",
        note: "De las 10.001 tiradas posibles, cuantas menos te hacen ganar, más cobras. Si apuestas a menos de 49,50, ganan 4.950 y el pago es 9.900 ÷ 4.950 = 2×.",
      },
      "winning-ranks": {
        title: "Valores que ganan, de 13",
        note: "Se parte de 0,99 y cada acierto lo multiplica, según cuántos valores te hacían ganar. El as es el más bajo.",
      },
      symbol: {
        title: "Símbolo",
        note: "Por línea, sobre lo apostado en ella; el scatter paga sobre la apuesta entera. Un comodín dobla el premio y los giros gratis lo triplican.",
      },
      "paid-symbol": { title: "Giro normal", note: "Por línea, sobre la apuesta entera." },
      "bonus-symbol": { title: "Giro gratis" },
      locked: { title: "Samuráis fijos" },
    },
  },
  {
    pays: "Pays",
    chance: "Chance",
    rtp: "RTP",
    hit: "this bet",
    secondHand: "Prizes with a * are unconfirmed: we have yet to see them paid in a real bet.",
    tables: {
      prize: { title: "Prizes" },
      target: {
        title: "Targets",
        note: "It pays the target if the result reaches it, and nothing otherwise.",
      },
      tile: { title: "Tiles", note: "What each tile can be worth." },
      result: { title: "Result" },
      bet: { title: "Bet" },
      slot: { title: "Slot" },
      cards: { title: "Cards" },
      hits: { title: "Hits" },
      caught: {
        title: "Hits",
        note: "For medium risk and ten numbers, until you choose others on your bet's board.",
      },
      steps: { title: "Steps" },
      levels: { title: "Levels" },
      exit: { title: "Exit" },
      total: { title: "Total" },
      "winning-rolls": {
        title: "Winning rolls",
        note: "The fewer of the 10,001 possible rolls win, the more a win pays. Under 49.50, 4,950 do, and it pays 9,900 ÷ 4,950 = 2×.",
      },
      "winning-ranks": {
        title: "Winning ranks, of 13",
        note: "It starts at 0.99, and each right guess multiplies that, by how many ranks would have won. Aces are low.",
      },
      symbol: {
        title: "Symbol",
        note: "Per line, on that line's stake; the scatter pays on the whole stake. A wild doubles a prize and free spins triple it.",
      },
      "paid-symbol": { title: "Paid spin", note: "Per line, on the whole stake." },
      "bonus-symbol": { title: "Free spin" },
      locked: { title: "Locked samurai" },
    },
  },
);
