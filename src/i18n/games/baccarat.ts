import { baccaratTotal } from "../../engine/games/chips/baccarat.ts";
import { defineWords } from "./game-words.ts";
import { chipsEn, chipsEs } from "./shared/chip-words.ts";
import { cardSigns } from "./shared/phrases.ts";

export const baccaratWords = defineWords(
  "baccarat",
  {
    intro:
      "Las semillas reparten las dos manos, apuestes a la que apuestes. Gana la que queda más cerca de 9.",
    rule: "Seis fracciones eligen seis cartas: dos para el jugador, dos para la banca y dos más por si las reglas del punto y banca piden una tercera. Cuenta la última cifra de cada suma.",
    result: ({ winner, player, banker }, f) =>
      `${{ player: "Gana el jugador", banker: "Gana la banca", tie: "Empate" }[winner]}: jugador ${cardSigns(player, f)}, banca ${cardSigns(banker, f)}`,
    story: ({ outcome, ...bet }, f) =>
      `El jugador sumó ${baccaratTotal(outcome.player)} y la banca ${baccaratTotal(outcome.banker)}; ${chipsEs(bet, f)}`,
    unconfirmed: "qué carta recibe la banca si el jugador se planta",
    terms: {
      player: "jugador",
      banker: "banca",
      tie: "empate",
      playerWins: "gana el jugador",
      bankerWins: "gana la banca",
      tieWins: "empate",
    },
    doubts: {
      "banker-third-card": {
        note: () =>
          "El jugador se planta y la banca pide. Le damos la quinta carta, que es lo natural, pero ninguna partida real confirma que no sea la sexta.",
      },
    },
    board: { wins: "gana" },
  },
  {
    intro: "The seeds deal both hands, whichever you back. The one nearer to 9 wins.",
    rule: "Six floats pick six cards: two for the player, two for the banker, and two more in case punto banco's rules call for a third. The last digit of each sum counts.",
    result: ({ winner, player, banker }, f) =>
      `${{ player: "Player wins", banker: "Banker wins", tie: "A tie" }[winner]}: player ${cardSigns(player, f)}, banker ${cardSigns(banker, f)}`,
    story: ({ outcome, ...bet }, f) =>
      `The player made ${baccaratTotal(outcome.player)} and the banker ${baccaratTotal(outcome.banker)}; ${chipsEn(bet, f)}`,
    unconfirmed: "which card the banker gets when the player stands",
    terms: {
      player: "player",
      banker: "banker",
      tie: "tie",
      playerWins: "player wins",
      bankerWins: "banker wins",
      tieWins: "tie",
    },
    doubts: {
      "banker-third-card": {
        note: () =>
          "The player stands and the banker draws. We give the banker the fifth card, the natural reading, but no real game rules out the sixth.",
      },
    },
    board: { wins: "wins" },
  },
);
