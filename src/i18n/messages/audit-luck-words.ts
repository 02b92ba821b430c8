import { bilingual } from "../bilingual.ts";

/** "How lucky was I?" Nothing here congratulates, or hints at playing on. */
export const luckWords = bilingual(
  {
    question: "¿Cuánta suerte tuve?",
    title: "Tu suerte, comparada",
    working: "Calculando…",
    none: "De estas apuestas no conocemos las probabilidades exactas, o su valor en dólares, así que no se puede medir la suerte.",
    added: (luck: string, bets: string) => `El azar sumó ${luck} en ${bets}`,
    took: (luck: string, bets: string) => `El azar restó ${luck} en ${bets}`,
    allBets: "estas apuestas",
    someBets: (bets: string, share: string) =>
      `las apuestas de probabilidades conocidas (${bets}, con el ${share} del dinero)`,
    restDown: (net: string) => `en las demás perdiste ${net}, ventaja de la casa incluida`,
    restUp: (net: string) => `en las demás acabaste con ${net} a favor`,
    lostAnyway: "Aun así, en conjunto perdiste.",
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
    worse: "peor",
    better: "mejor",
    provesNothing: "Describe el pasado: no prueba nada, y la suerte no se compensa después.",
    method:
      "Repetimos cada jugada 40.000 veces, con el mismo importe, el mismo costo de los errores y azar nuevo. Quien sube la apuesta tras perder, y para al quedarse sin saldo, suele salir aquí con mala suerte aunque el juego sea limpio.",
  },
  {
    question: "How lucky was I?",
    title: "Your luck, compared",
    working: "Working it out…",
    none: "We do not know the exact chances of these bets, or their value in dollars, so luck cannot be measured.",
    added: (luck, bets) => `Chance added ${luck} on ${bets}`,
    took: (luck, bets) => `Chance took ${luck} on ${bets}`,
    allBets: "these bets",
    someBets: (bets, share) => `the bets with known odds (${bets}, with ${share} of the money)`,
    restDown: (net) => `on the rest you lost ${net}, house edge included`,
    restUp: (net) => `on the rest you ended ${net} ahead`,
    lostAnyway: "Even so, you lost overall.",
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
    worse: "worse",
    better: "better",
    provesNothing: "It describes the past: it proves nothing, and luck does not even out later.",
    method:
      "We play each bet again 40,000 times, with the same stake, the same cost of mistakes and fresh luck. Someone who raises after a loss, and stops when broke, tends to look unlucky here even in a fair game.",
  },
);
