import type { Suspicion } from "../../engine/model/suspicions.ts";
import { bilingual } from "../bilingual.ts";

interface SuspicionWording {
  readonly title: string;
  counts(happened: string, expected: string, trials: string): string;
}

/** The test for rigging. Counts come before percentages. */
export const riggingWords = bilingual(
  {
    title: "Tus sospechas, puestas a prueba",
    suspicions: {
      wins: {
        title: "«Gano menos veces de las que debería»",
        counts: (happened, expected, trials) =>
          `Ganaste ${happened} de ${trials} jugadas, y lo esperable eran ${expected}.`,
      },
      raised: {
        title: "«En cuanto subo la apuesta, pierdo»",
        counts: (happened, expected, trials) =>
          `Al subir la apuesta ganaste ${happened} de ${trials} jugadas, y lo esperable eran ${expected}.`,
      },
      big: {
        title: "«Los premios grandes nunca salen»",
        counts: (happened, expected, trials) =>
          `Un premio de 10× o más salió en ${happened} de ${trials} jugadas, y lo esperable eran ${expected}.`,
      },
      deals: {
        title: "«En Blackjack siempre me tocan malas cartas»",
        counts: (happened, expected, trials) =>
          `En Blackjack empezaste con ventaja en ${happened} de ${trials} rondas, y lo esperable eran ${expected}.`,
      },
      draws: {
        title: "«Siempre me paso»",
        counts: (happened, expected, trials) =>
          `En Blackjack pediste ${trials} cartas con las que podías pasarte; con ${happened} no te pasaste, y lo esperable eran ${expected}.`,
      },
      dealer: {
        title: "«El crupier siempre liga»",
        counts: (happened, expected, trials) =>
          `En Blackjack el crupier jugó ${trials} manos; ganaste ${happened}, y lo esperable eran ${expected}.`,
      },
    } satisfies Record<Suspicion, SuspicionWording> as Record<Suspicion, SuspicionWording>,
    noTrials: "Ninguna de estas apuestas sirve para esta prueba.",
    slices: {
      title: "«Me hicieron trampa en un juego, un día o con un importe»",
      day: (game: string, day: string) => `${game}, el ${day} (UTC)`,
      stake: (from: string, below: string) => `las apuestas de ${from} a ${below}`,
      worst: (slice: string) => `Lo peor está en ${slice}.`,
      none: "Ningún juego, día ni importe destaca.",
      see: "Ver esas apuestas",
    },
    rulesOut: (stakes: string, share: string) =>
      `Lo que más dinero movió fueron ${stakes}. Si están todos tus días, ahí queda casi descartado un robo de más del ${share} de las victorias.`,
    rulesOutNothing: "Con tan pocas no se puede descartar nada.",
    daysMissing: "Mientras falten días, no se puede descartar nada.",
    rare: "Con juego limpio, esto casi nunca pasa.",
    fewer: "Son menos de lo esperable, cosa que el azar hace de vez en cuando.",
    fixed:
      "No hace falta la prueba estadística: las semillas ya confirman el sorteo de las apuestas que usaría.",
    oddButFixed:
      "Aun así, las semillas confirman que todos esos resultados estaban fijados antes de apostar.",
    besideProof:
      "La prueba estadística solo sirve para sospechar, y no añade nada a lo que ya está comprobado.",
    covers: (bets: string, total: string) =>
      `La prueba usa ${bets} de tus ${total} apuestas; en Mines, Dragon Tower y Hilo, cada paso es una jugada. No sirve para Video Poker, tragamonedas, Crash, Slide, los juegos más nuevos, otros estudios ni deportes.`,
    limits:
      "Busca un robo en todo, en un juego, en un día o en un importe. No vería que se tocara una apuesta suelta. Solo vale si has cargado todos los días, sin elegir los malos.",
    verified: (bets: string) =>
      `Las semillas confirman que ${bets} de esas apuestas estaban fijadas de antemano.`,
    methodTitle: "El método",
    method:
      "Cada jugada tiene una probabilidad conocida. Imaginamos una casa que convierte en derrotas del 0,5 % al 90 % de los aciertos. Medimos cuántas veces mejor explica tus resultados que una casa limpia. Con juego limpio, alguna de las siete preguntas llega a 7000 en uno de cada mil historiales como mucho. A 140 («no está claro») llega en uno de cada veinte. Eso vale apuestes como apuestes y pares cuando pares. Lo que se descarta, se descarta con un 95 % de confianza. Una apuesta cuenta como subida desde 1,9 veces la mediana de las cien anteriores.",
  },
  {
    title: "Your suspicions, tested",
    suspicions: {
      wins: {
        title: "“I win less often than I should”",
        counts: (happened, expected, trials) =>
          `You won ${happened} of ${trials} plays, where ${expected} were expected.`,
      },
      raised: {
        title: "“I lose as soon as I bet more”",
        counts: (happened, expected, trials) =>
          `At raised stakes you won ${happened} of ${trials} plays, where ${expected} were expected.`,
      },
      big: {
        title: "“The big prizes never come”",
        counts: (happened, expected, trials) =>
          `A prize of 10× or more came in ${happened} of ${trials} plays, where ${expected} were expected.`,
      },
      deals: {
        title: "“I always get bad cards in Blackjack”",
        counts: (happened, expected, trials) =>
          `In Blackjack the deal favoured you in ${happened} of ${trials} rounds, where ${expected} were expected.`,
      },
      draws: {
        title: "“I always bust”",
        counts: (happened, expected, trials) =>
          `In Blackjack you took ${trials} cards that could bust you; ${happened} did not, and ${expected} were expected not to.`,
      },
      dealer: {
        title: "“The dealer always makes their hand”",
        counts: (happened, expected, trials) =>
          `In Blackjack the dealer played ${trials} hands; you won ${happened}, and ${expected} were expected.`,
      },
    },
    noTrials: "No bet here can be tested without seeds.",
    slices: {
      title: "“They cheated me in one game, on one day or at one stake”",
      day: (game, day) => `${game}, on ${day} (UTC)`,
      stake: (from, below) => `the bets of ${from} to ${below}`,
      worst: (slice) => `The worst is in ${slice}.`,
      none: "No game, day or stake stands out.",
      see: "See those bets",
    },
    rulesOut: (stakes, share) =>
      `Most of the money went on ${stakes}. If all your days are here, that all but rules out a house that took more than ${share} of those wins.`,
    rulesOutNothing: "So few can rule nothing out.",
    daysMissing: "While days are missing, nothing can be ruled out.",
    rare: "In a fair game, this almost never happens.",
    fewer: "That is fewer than expected, which chance does now and then.",
    fixed:
      "The statistical test is not needed: the seeds already confirm the draw of every bet that it would use.",
    oddButFixed: "Even so, the seeds confirm that all of those results were fixed before you bet.",
    besideProof:
      "The statistical test can only raise a suspicion, and adds nothing to what is already proved.",
    covers: (bets, total) =>
      `The test uses ${bets} of your ${total} bets; in Mines, Dragon Tower and Hilo, each step is a play. It cannot judge Video Poker, slots, Crash, Slide, the newer games, other studios or sports.`,
    limits:
      "It looks for a theft overall, or in one game, day or size of stake. It would not see tampering with a single bet. It holds only if you loaded every day, without picking the bad ones.",
    verified: (bets) => `The seeds confirm that ${bets} of those bets were fixed in advance.`,
    methodTitle: "The method",
    method:
      "Every play has a known chance. We imagine a house that turns 0.5% to 90% of wins into losses. We measure how many times better it explains your results than a fair house does. Under fair play, one of the seven questions reaches 7,000 in at most one history in a thousand. It reaches 140 (“unclear”) in one in twenty. That holds however you bet and whenever you stop. What is ruled out is ruled out with 95% confidence. A bet counts as raised from 1.9 times the median of the hundred before it.",
  },
);
