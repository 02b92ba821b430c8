import { defineWords } from "./game-words.ts";
import { chipsEn, chipsEs } from "./shared/chip-words.ts";
import { namesOf } from "./shared/phrases.ts";

export const zooWords = defineWords(
  "zoo",
  {
    intro:
      "El hash de la ronda elige tres animales, los mismos para todos. Cada ficha cobra según las veces que sale el suyo.",
    rule: "Cada grupo de cuatro bytes se divide entre 20, y el resto elige el animal: 0 león, 1 guepardo, 2 y 3 elefante, 4 y 5 cocodrilo, 6 a 9 rinoceronte, 10 a 19 pingüino.",
    result: ({ animals }, f) => `Salen ${namesOf(animals, f)}`,
    story: ({ outcome, ...bet }, f) => `Salieron ${f.list(outcome.animals.map(f.term))}; ${chipsEs(bet, f)}`,
    unconfirmed: "el lugar del guepardo, la sal en uso y la cadena de hashes",
    terms: {
      lion: "león",
      cheetah: "guepardo",
      elephant: "elefante",
      crocodile: "cocodrilo",
      rhino: "rinoceronte",
      penguin: "pingüino",
      times1: "1 vez",
      times2: "2 veces",
      times3: "3 veces",
    },
    doubts: {
      "zoo-cheetah": {
        note: () =>
          "El guepardo no ha salido en ninguna ronda registrada: su lugar en la tabla procede de un tercero.",
      },
    },
  },
  {
    intro:
      "The round's hash picks three animals, the same for everyone. Each chip is paid by how often its animal comes.",
    rule: "Each group of four bytes is divided by 20, and the remainder picks the animal: 0 lion, 1 cheetah, 2 and 3 elephant, 4 and 5 crocodile, 6 to 9 rhino, 10 to 19 penguin.",
    result: ({ animals }, f) => `The draw is ${namesOf(animals, f)}`,
    story: ({ outcome, ...bet }, f) => `It drew ${f.list(outcome.animals.map(f.term))}; ${chipsEn(bet, f)}`,
    unconfirmed: "the cheetah's place, the salt in use and the hash chain",
    terms: {
      lion: "lion",
      cheetah: "cheetah",
      elephant: "elephant",
      crocodile: "crocodile",
      rhino: "rhino",
      penguin: "penguin",
      times1: "once",
      times2: "twice",
      times3: "3 times",
    },
    doubts: {
      "zoo-cheetah": {
        note: () => "No recorded round has shown a cheetah: its place in the table comes from a third party.",
      },
    },
  },
);
