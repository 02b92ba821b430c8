import { bilingual } from "../bilingual.ts";

/** "Was I cheated?" Archives are unsigned, so a finding holds only according to the files. */
export const cheatedWords = bilingual(
  {
    question: "¿Me hicieron trampa?",
    title: "Qué se ha comprobado",
    wholeHistory: "Esta respuesta cubre todas tus apuestas, sin el filtro.",
    wrongOutcomes: (bets: number, count: string) =>
      bets === 1
        ? "un resultado no coincide con las semillas"
        : `${count} resultados no coinciden con las semillas`,
    wrongPayouts: (bets: number, count: string) =>
      bets === 1 ? "un pago no sigue las reglas" : `${count} pagos no siguen las reglas`,
    verdicts: {
      wrong: (faults: string) => `Según estos archivos, ${faults}.`,
      odd: () => "Según estos archivos, hay registros que se contradicen.",
      unusual: () => "Ganaste muchas menos veces de lo que suele dar el azar.",
      unclear: () => "No está claro: ganaste menos veces de lo esperable.",
      doubts: () => "Hay dudas, pero ningún error demostrado.",
      clean: () => "Todo coincide con las semillas y está bien pagado.",
      confirmed: (games: string) => `Las semillas confirman los resultados de ${games}.`,
      untestable: () => "No se sabe.",
      "too-few": (games: string) => `Aún no se sabe: hay pocas apuestas de ${games} para juzgar.`,
      ordinary: (games: string) => `No hay señales de trampa en ${games}.`,
    },
    after: {
      unusual: "Eso no demuestra una trampa: solo las semillas pueden decirlo.",
      unclear: "Las semillas lo aclararían.",
      ordinary: "Para descartarla faltan las semillas (más abajo).",
    } as Partial<Record<string, string>>,
    untested: (games: string) => `No se pudieron revisar los resultados de ${games}.`,
    underpaid: (sum: string) => `Pagado de menos en total: ${sum}.`,
    overpaid: (sum: string) => `Pagado de más en total: ${sum}.`,
    inDoubt: (sum: string) => `Si las dudas fueran errores, te faltarían ${sum}.`,
    owedUnknown: (bets: string) =>
      `Apuestas que no coinciden y de las que no sabemos cuánto debían pagar: ${bets}.`,
    see: { findings: "Ver los hallazgos", doubts: "Ver las dudas" },
    next: {
      title: "Qué hacer",
      support: "Los archivos no llevan firma. Pide al soporte que busque esas apuestas por su identificador.",
      goToMessage: "Ir al mensaje",
      addDays: "Descarga los días que faltan y añádelos.",
      doubts: "Una duda no demuestra un error, pero puedes pedir al soporte que te la explique.",
      fetch:
        "Consigue la semilla de este hash. En Stake, rota el par en «Imparcialidad» y pega el hash en «Unhash Server Seed».",
      others: (count: number) => (count === 1 ? "Después faltará otra." : `Después faltarán otras ${count}.`),
      copy: "Copiar el hash",
    },
  },
  {
    question: "Was I cheated?",
    title: "What was checked",
    wholeHistory: "This answer covers all your bets, whatever the filter.",
    wrongOutcomes: (bets, count) =>
      bets === 1 ? "one result does not match the seeds" : `${count} results do not match the seeds`,
    wrongPayouts: (bets, count) =>
      bets === 1 ? "one payout does not follow the rules" : `${count} payouts do not follow the rules`,
    verdicts: {
      wrong: (faults) => `According to these files, ${faults}.`,
      odd: () => "According to these files, some records contradict each other.",
      unusual: () => "You won far less often than chance usually gives.",
      unclear: () => "It is unclear: you won less often than expected.",
      doubts: () => "There are doubts, but no proven error.",
      clean: () => "Everything matches the seeds and was paid by the rules.",
      confirmed: (games) => `The seeds confirm the results of ${games}.`,
      untestable: () => "It is not known.",
      "too-few": (games) => `Not known yet: there are too few bets on ${games} to tell.`,
      ordinary: (games) => `There is no sign of cheating in ${games}.`,
    },
    after: {
      unusual: "That does not prove cheating: only the seeds can tell.",
      unclear: "The seeds would settle it.",
      ordinary: "Ruling it out takes the seeds (see below).",
    },
    untested: (games) => `The results could not be checked in ${games}.`,
    underpaid: (sum) => `Underpaid in all: ${sum}.`,
    overpaid: (sum) => `Overpaid in all: ${sum}.`,
    inDoubt: (sum) => `If the doubts were errors, you would be short by ${sum}.`,
    owedUnknown: (bets) => `Bets that do not match, and whose right payout is unknown: ${bets}.`,
    see: { findings: "See the findings", doubts: "See the doubts" },
    next: {
      title: "What to do",
      support: "Archives are not signed. Ask support to look up those bets by their ids.",
      goToMessage: "Go to the message",
      addDays: "Download the missing days, and add them.",
      doubts: "A doubt does not prove an error, but you can ask support to explain it.",
      fetch:
        "Fetch this hash's seed. On Stake, rotate the pair under “Fairness”, and paste the hash into “Unhash Server Seed”.",
      others: (count) => `After it, ${count} more to go.`,
      copy: "Copy the hash",
    },
  },
);
