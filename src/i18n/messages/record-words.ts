import { bilingual } from "../bilingual.ts";

/** What the verifier says of a record that was pasted, or that a link holds. */
export const recordWords = bilingual(
  {
    verdicts: {
      match: "El registro coincide con lo que tenía que pasar",
      mismatch: "El registro no coincide con lo que tenía que pasar",
      doubt: "El registro difiere, pero eso no prueba nada",
      unchecked: "El registro no se ha podido comparar",
    },
    next: {
      mismatch:
        "Un registro no lleva firma. Pide al soporte de Stake que busque esa apuesta por su identificador.",
      doubt: "La diferencia depende de algo que no está confirmado.",
    },
    due: (multiplier: string) => `Con esta jugada, el resultado que sale de las semillas paga ${multiplier}.`,
  },
  {
    verdicts: {
      match: "The record matches what had to happen",
      mismatch: "The record does not match what had to happen",
      doubt: "The record differs, but that proves nothing",
      unchecked: "The record could not be compared",
    },
    next: {
      mismatch: "A record is not signed. Ask Stake's support to look up that bet by its id.",
      doubt: "The difference rests on something that is not confirmed.",
    },
    due: (multiplier) => `With this play, the result that the seeds give pays ${multiplier}.`,
  },
);
