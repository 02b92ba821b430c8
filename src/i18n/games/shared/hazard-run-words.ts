import type { Bilingual } from "../../bilingual.ts";
import { bilingual } from "../../bilingual.ts";
import type { SharedWording } from "../game-words.ts";
import { counted } from "./phrases.ts";

export function hazardRunWords(positions: number): Bilingual<SharedWording<"pump" | "chicken">> {
  return bilingual<SharedWording<"pump" | "chicken">>(
    {
      intro:
        "Las semillas fijan desde el principio en qué paso se pierde. Si te retiras antes, cobras más cuantos más pasos hayas dado.",
      story: ({ settlement: { survived, fell } }) =>
        fell
          ? `Perdiste en el paso ${survived + 1}`
          : `Superaste ${counted(survived, "paso", "pasos")} y cobraste`,
      unconfirmed: "que se pague la cifra exacta, y no la redondeada que muestra el juego",
      doubts: {
        "unrounded-step": {
          note: (ours, other) =>
            `El juego muestra ${other}, pero parece pagar la cifra sin redondear, ${ours}. Ninguna apuesta real lo confirma.`,
        },
      },
      result: ({ safe, multiplier }, f) =>
        safe === 0
          ? "Se pierde en el primer paso"
          : `Se llega al paso ${safe} (${f.multiplier(multiplier)}) y se pierde en el ${safe + 1}`,
      rule: `Se sortean 1, 3, 5 o 10 peligros, según la dificultad, entre ${positions} posiciones numeradas desde 0. La más baja es el número de pasos que se pueden dar sin perder.`,
    },
    {
      intro:
        "The seeds fix from the start which step loses. Cash out before it, and you are paid more for each step taken.",
      story: ({ settlement: { survived, fell } }) =>
        fell
          ? `You lost at step ${survived + 1}`
          : `You survived ${counted(survived, "step", "steps")} and cashed out`,
      unconfirmed: "that the exact figure is paid, not the rounded one on screen",
      doubts: {
        "unrounded-step": {
          note: (ours, other) =>
            `The game shows ${other}, but seems to pay the unrounded figure, ${ours}. No real bet confirms it.`,
        },
      },
      result: ({ safe, multiplier }, f) =>
        safe === 0
          ? "The first step loses"
          : `Safe up to step ${safe} (${f.multiplier(multiplier)}); step ${safe + 1} loses`,
      rule: `By difficulty, 1, 3, 5 or 10 hazards are drawn among ${positions} positions, numbered from 0. The lowest is the number of steps that can be survived.`,
    },
  );
}

export const hazardBoardWords = bilingual(
  {
    safe: "seguro",
    hazard: "se pierde",
    beyond: "ya no se llega",
    help: "Toca el último paso que intentaste.",
  },
  { safe: "safe", hazard: "loses", beyond: "out of reach", help: "Tap the last step you tried." },
);
