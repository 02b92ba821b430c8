import { bilingual } from "../bilingual.ts";

type Count = (value: number) => string;

/** "Was I cheated?" Each verdict is the start of one sentence, which goes on to say what it leaves out. */
export const cheatedWords = bilingual(
  {
    question: "¿Me hicieron trampa?",
    title: "Qué se ha comprobado",
    wholeHistory: "Esta respuesta cubre todas tus apuestas, sin el filtro.",
    allBets: (total: number, count: Count) =>
      total === 1 ? "tu única apuesta" : `tus ${count(total)} apuestas`,
    someBets: (tested: string, all: string) => `lo que se ha podido poner a prueba, ${tested} de ${all}`,
    wrongOutcomes: (bets: number, count: Count) =>
      bets === 1
        ? "un resultado no coincide con las semillas"
        : `${count(bets)} resultados no coinciden con las semillas`,
    wrongPayouts: (bets: number, count: Count) =>
      bets === 1 ? "un pago no sigue las reglas" : `${count(bets)} pagos no siguen las reglas`,
    wrong: (faults: string, bets: string) => `en ${bets}, ${faults}`,
    verdicts: {
      odd: (bets: string) => `Hay registros que se contradicen entre sí en ${bets}`,
      unusual: (bets: string) =>
        `Tus resultados son mucho peores de lo que suele dar el azar en ${bets}, lo que aún no prueba una trampa`,
      unclear: (bets: string) => `No está claro: acertaste menos de lo esperable en ${bets}`,
      doubts: (bets: string) => `Nada prueba un error, pero hay dudas en ${bets}`,
      clean: (bets: string) => `Todo coincide con las semillas y está bien pagado en ${bets}`,
      confirmed: (bets: string) => `Las semillas confirman los resultados de ${bets}`,
      untestable: (bets: string) => `No se sabe: no se ha podido poner a prueba el sorteo de ${bets}`,
      "too-few": (bets: string) => `Aún no se sabe: hay poco con que juzgar en ${bets}`,
      ordinary: (bets: string) => `No se ve nada raro en ${bets}, aunque faltan semillas para probarlo`,
    },
    untested: (bets: string, games: string) => `quedan sin probar: ${bets} (${games})`,
    otherGames: "otros",
    daysMissing: "parece que faltan días",
    filesUnread: "hay archivos sin leer",
    missingDays: (bets: string, periods: string) =>
      `Por los nonces, faltan al menos ${bets} apuestas, hechas en estas fechas (UTC): ${periods}.`,
    underpaid: (dollars: string, coins: string) => `Pagado de menos en total: ${dollars}${coins}.`,
    overpaid: (dollars: string, coins: string) => `Pagado de más en total: ${dollars}${coins}.`,
    owedUnknown: (bets: string) =>
      `Apuestas que no coinciden y de las que no sabemos cuánto debían pagar: ${bets}.`,
    checks: "Las comprobaciones, en detalle",
    next: {
      title: "Qué hacer",
      support: "Escribe al soporte, con los hallazgos y tus archivos originales.",
      goToMessage: "Ir al mensaje",
      addDays: "Descarga los días que faltan o no se han podido leer, y añádelos.",
      doubts: "Una duda no es motivo de queja, pero puedes pedir al soporte que te la explique.",
      nothing: "Nada de esto es motivo para reclamar.",
      nothingYet: "Por ahora, nada de esto es motivo para reclamar.",
      fetch: (bets: string) =>
        `Solo las semillas prueban los resultados. Consigue la de este hash, que cubre ${bets} de tus apuestas: en Stake, rota el par en «Imparcialidad» si aún lo usas, pega el hash en «Unhash Server Seed» y trae aquí la semilla.`,
      others: (count: number) =>
        count === 1 ? "Después faltará otra semilla." : `Después faltarán otras ${count} semillas.`,
      copy: "Copiar el hash",
    },
  },
  {
    question: "Was I cheated?",
    title: "What was checked",
    wholeHistory: "This answer covers all your bets, whatever the filter.",
    allBets: (total, count) => (total === 1 ? "your one bet" : `your ${count(total)} bets`),
    someBets: (tested, all) => `the ${tested} of ${all} that could be tested`,
    wrongOutcomes: (bets, count) =>
      bets === 1 ? "one result does not match the seeds" : `${count(bets)} results do not match the seeds`,
    wrongPayouts: (bets, count) =>
      bets === 1 ? "one payout does not follow the rules" : `${count(bets)} payouts do not follow the rules`,
    wrong: (faults, bets) => `in ${bets}, ${faults}`,
    verdicts: {
      odd: (bets) => `Some records contradict each other in ${bets}`,
      unusual: (bets) =>
        `Your results are far worse than chance usually gives in ${bets}, which does not yet prove cheating`,
      unclear: (bets) => `It is unclear: you won less often than expected in ${bets}`,
      doubts: (bets) => `Nothing proves an error, but there are doubts in ${bets}`,
      clean: (bets) => `Everything matches the seeds and was paid by the rules in ${bets}`,
      confirmed: (bets) => `The seeds confirm the results of ${bets}`,
      untestable: (bets) => `It is not known: the draw of ${bets} could not be tested`,
      "too-few": (bets) => `Not known yet: there is too little to judge by in ${bets}`,
      ordinary: (bets) => `Nothing looks odd in ${bets}, though it takes the seeds to prove it`,
    },
    untested: (bets, games) => `not tested: ${bets} (${games})`,
    otherGames: "others",
    daysMissing: "some days seem to be missing",
    filesUnread: "some files were not read",
    missingDays: (bets, periods) =>
      `Going by the nonces, at least ${bets} bets are missing, made within these dates (UTC): ${periods}.`,
    underpaid: (dollars, coins) => `Underpaid in all: ${dollars}${coins}.`,
    overpaid: (dollars, coins) => `Overpaid in all: ${dollars}${coins}.`,
    owedUnknown: (bets) => `Bets that do not match, and whose right payout is unknown: ${bets}.`,
    checks: "The checks in detail",
    next: {
      title: "What to do",
      support: "Write to support, with the findings and your original files.",
      goToMessage: "Go to the message",
      addDays: "Download the days that are missing or could not be read, and add them.",
      doubts: "A doubt is no reason to complain, but you can ask support to explain it.",
      nothing: "Nothing here is a reason to complain.",
      nothingYet: "So far, nothing here is a reason to complain.",
      fetch: (bets) =>
        `Only seeds prove results. Fetch the seed of this hash, which covers ${bets} of your bets: on Stake, rotate the pair under “Fairness” if you still use it, paste the hash into “Unhash Server Seed”, and bring the seed here.`,
      others: (count) => `After it, ${count} more to go.`,
      copy: "Copy the hash",
    },
  },
);
