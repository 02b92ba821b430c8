import { bilingual } from "../bilingual.ts";

export const gameGuideWords = bilingual(
  {
    rule: (game: string) => `Cómo se decide el resultado de ${game}`,
    fromSeeds:
      "En detalle: las dos semillas y el nonce se mezclan y dan una serie fija de fracciones entre 0 y 1.",
    fromRound: "En detalle: el hash de la ronda y la sal se mezclan y dan 32 bytes.",
    example: "Un ejemplo",
    pays: "RTP y tabla de pagos",
    forOptions: (options: string) => `${options}. Cambia las opciones del formulario para ver otra tabla.`,
    confirmation: "Hasta qué punto está confirmado",
    draw: {
      calculator:
        "El sorteo da los mismos resultados que la calculadora de Stake, según pruebas publicadas por otras personas.",
      rounds: "El sorteo da los mismos resultados que rondas reales ya jugadas en stake.com.",
      own: "Este juego no es de Stake: es de Cotejo, con monedas virtuales, y usa este mismo código.",
    },
    prizes: (some: number, all: number) =>
      some === all ? "todos los premios de la tabla" : `${some} de los ${all} premios de la tabla`,
    evidence: {
      real: (prizes: string) => `La regla que da ${prizes} coincide con las apuestas reales que hemos visto.`,
      published: (prizes: string) => `Stake publica ${prizes}.`,
      "second-hand": (prizes: string) =>
        `Para ${prizes} solo tenemos datos de terceros, sin apuestas reales.`,
      disputed: (prizes: string) =>
        `Dudamos de ${prizes}, porque el RTP que sale no es el que publica Stake.`,
    },
    unconfirmed: (points: string) => `Falta por confirmar ${points}.`,
    mayChange: "Si Stake cambiara las reglas, Cotejo podría quedar desactualizado.",
  },
  {
    rule: (game) => `How the result of ${game} is decided`,
    fromSeeds:
      "In detail: the two seeds and the nonce are mixed into a fixed series of floats: fractions between 0 and 1.",
    fromRound: "In detail: the round's hash and the salt are mixed into 32 bytes.",
    example: "An example",
    pays: "RTP and pay table",
    forOptions: (options) => `${options}. Change the options in the form to see another table.`,
    confirmation: "How well it is confirmed",
    draw: {
      calculator: "The draw gives the same results as Stake's calculator, as third parties recorded them.",
      rounds: "The draw gives the same results as real past rounds of stake.com.",
      own: "This game is not Stake's: it is Cotejo's own, for virtual coins, and runs on this same code.",
    },
    prizes: (some, all) => (some === all ? "all the table's prizes" : `${some} of the table's ${all} prizes`),
    evidence: {
      real: (prizes) => `The rule behind ${prizes} agrees with the real bets that we have seen.`,
      published: (prizes) => `Stake publishes ${prizes}.`,
      "second-hand": (prizes) => `For ${prizes} we have only third parties' word, and no real bet.`,
      disputed: (prizes) =>
        `We doubt ${prizes}, since the RTP that results is not the one that Stake publishes.`,
    },
    unconfirmed: (points) => `Still unconfirmed: ${points}.`,
    mayChange: "If Stake changed its rules, Cotejo could fall out of date.",
  },
);
