import { bilingual } from "../bilingual.ts";

/** A past hand's decisions, gone over. Nothing here suggests that better play would win. */
export const reviewWords = bilingual(
  {
    title: "Repaso de tus decisiones",
    best: (made: string, worth: string, other: string, otherWorth: string) =>
      `${made}: era la mejor jugada, con una media de ${worth}. La siguiente, «${other}», daba ${otherWorth}.`,
    mistake: (made: string, worth: string, other: string, otherWorth: string) =>
      `${made}: daba una media de ${worth}. Era mejor «${other}», con ${otherWorth}.`,
    unit: "Son resultados medios por cada 100 de apuesta inicial, según lo que podías ver y no según la carta que vino.",
    stillLoses: "Incluso con el mejor juego se pierde a la larga.",
  },
  {
    title: "Your decisions, reviewed",
    best: (made, worth, other, otherWorth) =>
      `${made}: the best move, worth ${worth} on average. The next best, “${other}”, was worth ${otherWorth}.`,
    mistake: (made, worth, other, otherWorth) =>
      `${made}: worth ${worth} on average. “${other}” was better, at ${otherWorth}.`,
    unit: "These are average results for every 100 of the opening bet, by what you could see and not by the card that came.",
    stillLoses: "Even the best play loses in the long run.",
  },
);
