import { bilingual } from "../bilingual.ts";

/** What the verifier says of a record that was pasted, or that the audit's link tells of. */
export const recordWords = bilingual(
  {
    pasted: {
      match: "El registro coincide con lo que tenía que pasar",
      mismatch: "El registro no coincide con lo que tenía que pasar",
      doubt: "El registro difiere, pero eso no prueba nada",
      unchecked: "El registro no se ha podido comparar",
    },
    next: {
      mismatch: "Guarda el registro y este enlace, y pide explicaciones al soporte de Stake.",
      doubt: "La diferencia depende de algo que no está confirmado.",
    },
    linked: {
      match: "Según este enlace, tu archivo registra este resultado y este pago",
      mismatch: "Según este enlace, el archivo dice otra cosa",
      doubt: "Según este enlace, el archivo dice otra cosa, pero es solo una duda",
    },
    outcome: (recorded: string) =>
      `Registra este resultado: ${recorded}. Compáralo con el de abajo, que es el que sale de las semillas.`,
    payout: (recorded: string) => `Registra un pago de ${recorded}. Compáralo con el de abajo.`,
    due: (multiplier: string) => `Con esta jugada, el resultado que sale de las semillas paga ${multiplier}.`,
  },
  {
    pasted: {
      match: "The record matches what had to happen",
      mismatch: "The record does not match what had to happen",
      doubt: "The record differs, but that proves nothing",
      unchecked: "The record could not be compared",
    },
    next: {
      mismatch: "Keep the record and this link, and ask Stake's support to explain.",
      doubt: "The difference rests on something that is not confirmed.",
    },
    linked: {
      match: "According to this link, your archive records this result and this payout",
      mismatch: "According to this link, the archive says otherwise",
      doubt: "According to this link, the archive says otherwise, but it is only a doubt",
    },
    outcome: (recorded) =>
      `It records this result: ${recorded}. Compare it with the one below, which the seeds give.`,
    payout: (recorded) => `It records a payout of ${recorded}. Compare it with the one below.`,
    due: (multiplier) => `With this play, the result that the seeds give pays ${multiplier}.`,
  },
);
