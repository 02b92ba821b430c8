import { bilingual } from "../bilingual.ts";

/** "How lucky was I?" Nothing here congratulates, or hints at playing on. */
export const luckWords = bilingual(
  {
    question: "¿Cuánta suerte tuve?",
    title: "Tu suerte, comparada",
    working: "Calculando…",
    none: "No se puede medir sin las probabilidades de estos juegos.",
    better: (gap: string) => `${gap} mejor`,
    worse: (gap: string) => `${gap} peor`,
    whole: (against: string) => `Te fue ${against} que esa media.`,
    part: (games: string, against: string) => `En ${games} te fue ${against} que la media.`,
    rest: (against: string) => `En el resto, ${against} que la media.`,
    unknownOdds: "Sin las probabilidades de estos juegos, no se sabe si es raro.",
    covers: (games: string) => `Esto solo cubre ${games}.`,
    shares: (worse: string, better: string) =>
      `De cada 100 personas con esas mismas apuestas, a ${worse} les iría peor que a ti, y a ${better}, mejor.`,
    ifFair: "Eso, si el sorteo fue limpio.",
    othersTie: "A las demás les iría igual.",
    underOne: "menos de 1",
    nearlyAll: "más de 99",
    usual: (low: string, high: string) =>
      `Para nueve de cada diez, la suerte quedaría entre ${low} y ${high}.`,
    mostBelow: "A la mayoría el azar le resta, porque unos pocos premios grandes suben la media.",
    mostAbove: "A la mayoría el azar le suma, porque unas pocas pérdidas grandes bajan la media.",
    you: "Tu suerte",
    chart: "Cuántos acabarían con cada suerte",
    provesNothing: "Describe el pasado: no prueba nada, y la suerte no se compensa después.",
    method:
      "Repetimos cada jugada 40.000 veces, con el mismo importe, el mismo costo de los errores y azar nuevo. Quien sube la apuesta hasta quedarse sin saldo suele salir aquí con mala suerte, aunque el juego sea limpio.",
  },
  {
    question: "How lucky was I?",
    title: "Your luck, compared",
    working: "Working it out…",
    none: "It cannot be measured without the odds of these games.",
    better: (gap) => `${gap} better`,
    worse: (gap) => `${gap} worse`,
    whole: (against) => `You did ${against} than that average.`,
    part: (games, against) => `In ${games} you did ${against} than average.`,
    rest: (against) => `In the rest, ${against} than average.`,
    unknownOdds: "Without the odds of these games, nobody can say whether that is rare.",
    covers: (games) => `This covers only ${games}.`,
    shares: (worse, better) =>
      `Of 100 people making those same bets, ${worse} would end worse than you, and ${better} better.`,
    ifFair: "That is, if the draw was fair.",
    othersTie: "The others would end the same.",
    underOne: "fewer than 1",
    nearlyAll: "more than 99",
    usual: (low, high) => `For nine in ten, luck would come to between ${low} and ${high}.`,
    mostBelow: "Chance takes from most people, because a few big prizes lift the average.",
    mostAbove: "Chance adds for most people, because a few big losses lower the average.",
    you: "Your luck",
    chart: "How many would end with each luck",
    provesNothing: "It describes the past: it proves nothing, and luck does not even out later.",
    method:
      "We play each bet again 40,000 times, with the same stake, the same cost of mistakes and fresh luck. Someone who raises after a loss, and stops when broke, tends to look unlucky here even in a fair game.",
  },
);
