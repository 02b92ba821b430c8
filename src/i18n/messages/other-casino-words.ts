import { bilingual } from "../bilingual.ts";

export const otherCasinoWords = bilingual(
  {
    named: (casino: string) => `Esto parece de ${casino}, no de Stake`,
    unnamed: "Estas semillas no parecen de Stake",
    fits: {
      text: "La semilla coincide con su hash.",
      bytes: "La semilla coincide con su hash, calculado sobre sus bytes. Stake lo calcula de otra forma.",
    },
    showsOnly: "Eso solo muestra que ya estaba fijada cuando viste ese hash.",
    unchecked:
      "No vemos ahí una semilla y un hash que encajen. Eso no indica trampa: puede faltar uno, o el casino puede calcularlo de otra forma.",
    noResult: "El resultado depende de las reglas de ese casino, y Cotejo solo conoce las de Stake.",
    isStakes: "Mi apuesta es de Stake",
  },
  {
    named: (casino) => `This seems to be from ${casino}, not Stake`,
    unnamed: "These seeds do not look like Stake's",
    fits: {
      text: "The seed matches its hash.",
      bytes: "The seed matches its hash, taken over its bytes. Stake takes it another way.",
    },
    showsOnly: "That shows only that it was already fixed when you saw that hash.",
    unchecked:
      "We see no seed and hash there that fit. That is no sign of cheating: one may be missing, or the casino may hash it another way.",
    noResult: "The result needs that casino's own rules, and Cotejo knows only Stake's.",
    isStakes: "My bet is Stake's",
  },
);
