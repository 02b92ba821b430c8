import type { Bilingual } from "../../bilingual.ts";
import { bilingual } from "../../bilingual.ts";
import type { SharedWording } from "../game-words.ts";

/** What the two games of one rising multiplier share. `edge` is the house's percentage. */
export function roundWords(edge: number): Bilingual<SharedWording<"crash" | "slide">> {
  return bilingual<SharedWording<"crash" | "slide">>(
    {
      intro:
        "Cada ronda llega hasta un multiplicador, el mismo para todos, que sale de su hash y no de lo que nadie apueste. Si alcanza tu objetivo, cobras ese objetivo.",
      story: ({ outcome, choices }, f) =>
        `La ronda llegó a ${f.multiplier(outcome.multiplier)} y tu objetivo era ${f.multiplier(choices.target)}`,
      unconfirmed: "qué pasa cuando el resultado es justo el objetivo, y si la sal sigue vigente",
      rtp: "Baja un poco con objetivos de muchos millones.",
      result: ({ multiplier }, f) => `La ronda llega a ${f.multiplier(multiplier)}`,
      rule: `Los cuatro primeros bytes forman un número; cuanto menor es, más alto llega la ronda. Se descuenta el ${edge} % de la casa y se corta a dos decimales, con un mínimo de 1.`,
    },
    {
      intro:
        "Each round reaches one multiplier, the same for everyone, which comes from its hash and not from what anyone bets. If it reaches your target, you are paid that target.",
      story: ({ outcome, choices }, f) =>
        `The round reached ${f.multiplier(outcome.multiplier)} and your target was ${f.multiplier(choices.target)}`,
      unconfirmed:
        "what happens when the result is exactly the target, and whether the salt is still current",
      rtp: "It falls somewhat at targets of many millions.",
      result: ({ multiplier }, f) => `The round reaches ${f.multiplier(multiplier)}`,
      rule: `The first four bytes make a number; the smaller it is, the higher the round goes. The house takes ${edge}%, and the result is cut to two decimals, with a minimum of 1.`,
    },
  );
}
