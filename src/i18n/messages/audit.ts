import { bilingual } from "../bilingual.ts";

export const auditWords = bilingual(
  {
    title: "Audita tu archivo de apuestas",
    lead: "Mira si hubo trampa, cuánto te costó y cuánta suerte tuviste. Los archivos no salen de tu navegador.",
    seeds: {
      label: "Semillas del servidor reveladas",
      help: "Pégalas en cualquier orden, con el texto que venga. Sin ellas solo se comprueban los pagos.",
      stray: (text: string) => `«${text}» no es la semilla de ninguna de estas apuestas.`,
      carried: (text: string) =>
        `Un registro trae la semilla «${text}», que no corresponde a ningún hash de estas apuestas, así que no se ha usado.`,
      isHash: (text: string) => `«${text}» es un hash. Hace falta la semilla revelada.`,
    },
    start: {
      title: "Dónde descargar tus apuestas",
      steps: [
        "En Stake, abre «Mis apuestas» y luego «Archivo» (Archive). Hay un archivo por día.",
        "Descarga los días que quieras y tráelos aquí: sueltos, en una carpeta o en un zip. Los pagos se comprueban al momento.",
        "Para comprobar también los resultados, pega las semillas reveladas. Te diremos cuáles hacen falta.",
      ],
      privacy:
        "Tu dirección IP y tu identificador de usuario se descartan al leer el archivo, y nada se guarda si no lo pides.",
      example: "Ver un informe de ejemplo",
    },
    example: "Ejemplo generado por Cotejo. No son apuestas reales, y una está mal pagada a propósito.",
    verdict: {
      running: "Comprobando…",
      betsRead: (count: string) => `Apuestas leídas: ${count}`,
      stopped: "Auditoría detenida: no hay informe",
      none: "No se ha podido leer ninguna apuesta",
      wrong: (outcomes: number, payouts: number, count: (value: number) => string) =>
        [
          outcomes > 0 &&
            (outcomes === 1
              ? "Un resultado no coincide con las semillas."
              : `${count(outcomes)} resultados no coinciden con las semillas.`),
          payouts > 0 &&
            (payouts === 1
              ? "Un pago no sigue las reglas."
              : `${count(payouts)} pagos no siguen las reglas.`),
        ]
          .filter(Boolean)
          .join(" "),
      odd: "Hay registros que se contradicen entre sí",
      doubts: "Nada prueba un error, pero hay apuestas dudosas",
      nothingChecked: "No se ha podido comprobar ninguna de estas apuestas",
      payoutsOnly: "Aún no se sabe: los pagos comprobados cuadran, pero faltan los resultados",
      partial: "Lo comprobado está bien, pero falta una parte",
      clean: "Todas las apuestas leídas coinciden con sus semillas y están bien pagadas",
      scope: (total: string, outcomes: string, payouts: string) =>
        `Apuestas: ${total}. Con el pago comprobado: ${payouts}. Con el resultado comprobado: ${outcomes}.`,
      seeFindings: "Ver los hallazgos",
      seeDoubts: "Ver las dudas",
      noRounds: (count: string) =>
        `Apuestas de Crash o Slide: ${count}. El archivo no trae sus rondas; cada una se comprueba en el verificador, con su hash.`,
      betless: (count: string) =>
        `Archivos sin apuestas: ${count}. Si alguno era un día de juego, descárgalo otra vez.`,
      incomplete: "Hay archivos o registros que no se han podido leer, y quedan fuera de este informe.",
      conflicts: (count: string) => `Apuestas con un mismo identificador y distinto contenido: ${count}.`,
      reusedNonces: (count: string) => `Apuestas que comparten nonce con otra: ${count}.`,
      doubtCount: (count: string) =>
        `Apuestas dudosas, que solo discrepan de una regla sin confirmar: ${count}.`,
      misread: (games: string) =>
        `La mayoría de los registros de ${games} no cuadra. Nunca hemos visto uno real, así que puede que los estemos leyendo mal.`,
      uncommitted: (count: string) =>
        `Apuestas que traen su semilla pero no el hash mostrado antes, así que nada prueba que estuviera fijada: ${count}.`,
      repeats: (count: string) => `Registros repetidos, contados una sola vez: ${count}.`,
    },
    counts: {
      checks: "Comprobación",
      outcomes: "Resultados",
      payouts: "Pagos",
      match: "Coinciden",
      mismatch: "No coinciden",
      unchecked: "Sin comprobar",
    },
    exports: {
      findings: "Solo los hallazgos",
      csv: "CSV",
      json: "JSON",
      print: "Imprimir resumen",
      printedBy:
        "Informe de Cotejo, un verificador independiente, a partir de los archivos de apuestas del jugador.",
      printed: (shown: string, all: string) => `Se listan ${shown} de ${all}; el CSV los contiene todos.`,
    },
    breakdown: {
      reasons: "Qué no se ha comprobado, y por qué",
      reason: "Motivo",
      games: "Por juego",
      game: "Juego",
      bets: "Apuestas",
      help: "Cuántos coinciden, de los que se han comprobado.",
      outOf: (part: string, whole: string) => `${part} de ${whole}`,
    },
    pairs: {
      title: "Pares de semillas",
      help: "El archivo solo trae el hash. Para obtener cada semilla, rota el par en «Imparcialidad» (Fairness) si aún lo usas; luego abre una de sus apuestas, o pega el hash en «Unhash Server Seed», en la página Provably Fair de Stake.",
      revealed: "Semilla revelada",
      needed: "Falta la semilla",
      detail: (bets: string, nonces: string, dates: string) =>
        `Apuestas: ${bets} · Nonces: ${nonces} · ${dates}`,
      outcomes: (verified: string, mismatch: string) =>
        `Resultados que coinciden: ${verified}. Que no coinciden: ${mismatch}.`,
      gaps: (count: string) =>
        `Nonces intermedios que no están en estos archivos: ${count}. Unos pocos son normales; si son muchos, puede faltarte un día.`,
    },
    filter: {
      title: "Filtrar por fechas o por juego",
      from: "Desde",
      to: "Hasta",
      allGames: "Todos",
      reversed: "Es anterior a la primera fecha.",
      help: "Cambia el costo, la suerte y la lista, pero no la respuesta sobre las trampas. Los días van en hora UTC.",
      since: (day: string) => `desde el ${day}`,
      until: (day: string) => `hasta el ${day}`,
      only: (filter: string) => `Solo: ${filter}`,
      remove: "Quitar el filtro",
    },
    list: {
      title: "Apuestas",
      show: "Mostrar",
      filters: {
        findings: "Hallazgos",
        doubts: "Dudosas",
        unchecked: "Sin comprobar",
        verified: "Verificadas",
        all: "Todas",
      },
      search: "Identificador o nonce",
      none: "Ninguna apuesta cumple este filtro.",
      range: (first: string, last: string, all: string) => `${first}–${last} de ${all}`,
      previous: "Página anterior",
      next: "Página siguiente",
      open: "Abrir en el verificador",
      openWithoutSeed: "Abrir en el verificador (falta la semilla)",
      paidAsRecorded: "El pago corresponde al resultado del archivo, no al que sale de las semillas.",
      splitOrder:
        "No está confirmado en qué orden se reparte tras dividir, así que el verificador puede formar otras manos con las mismas cartas.",
      dueBySeeds: (multiplier: string) =>
        `Con la misma jugada, el resultado de las semillas pagaba ${multiplier}.`,
      unplayable:
        "La misma jugada no se puede repetir con certeza sobre el resultado de las semillas, así que no sabemos cuánto habría pagado.",
      version: (file: string) => `En «${file}»`,
      moreVersions: (count: string) => `Y otras ${count} versiones, que están todas en el JSON.`,
      sameNonce: (id: string) => `Usa el mismo nonce que la apuesta ${id}.`,
    },
  },
  {
    title: "Audit your bet archive",
    lead: "See whether you were cheated, what it cost and how lucky you were. The files never leave your browser.",
    seeds: {
      label: "Revealed server seeds",
      help: "Paste them in any order, with whatever text comes along. Without them, only payouts are checked.",
      stray: (text) => `“${text}” is not the seed of any of these bets.`,
      carried: (text) =>
        `A record carries the seed “${text}”, which fits the hash of none of these bets, so it was not used.`,
      isHash: (text) => `“${text}” is a hash. The revealed seed is needed.`,
    },
    start: {
      title: "Where to download your bets",
      steps: [
        "On Stake, open “My Bets” and then “Archive”. There is one file per day.",
        "Download the days you want and bring them here: loose, in a folder or in a zip. Payouts are checked at once.",
        "To check the results too, paste the revealed seeds. We will tell you which are needed.",
      ],
      privacy:
        "Your IP address and user id are dropped as the file is read, and nothing is stored unless you ask.",
      example: "See an example report",
    },
    example: "An example generated by Cotejo. These are not real bets, and one is underpaid on purpose.",
    verdict: {
      running: "Checking…",
      betsRead: (count) => `Bets read: ${count}`,
      stopped: "Audit stopped: there is no report",
      none: "No bet could be read",
      wrong: (outcomes, payouts, count) =>
        [
          outcomes > 0 &&
            (outcomes === 1
              ? "One result does not match the seeds."
              : `${count(outcomes)} results do not match the seeds.`),
          payouts > 0 &&
            (payouts === 1
              ? "One payout does not follow the rules."
              : `${count(payouts)} payouts do not follow the rules.`),
        ]
          .filter(Boolean)
          .join(" "),
      odd: "Some records contradict each other",
      doubts: "Nothing proves an error, but some bets are in doubt",
      nothingChecked: "None of these bets could be checked",
      payoutsOnly: "Not known yet: the payouts checked add up, but the results are unchecked",
      partial: "What could be checked is right, but that is not everything",
      clean: "Every bet read matches its seeds and was paid by the rules",
      scope: (total, outcomes, payouts) =>
        `Bets: ${total}. With the payout checked: ${payouts}. With the result checked: ${outcomes}.`,
      seeFindings: "See the findings",
      seeDoubts: "See the doubts",
      noRounds: (count) =>
        `Crash or Slide bets: ${count}. The archive lacks their rounds; each can be checked in the verifier, by its hash.`,
      betless: (count) => `Files with no bets: ${count}. If one was a day of play, download it again.`,
      incomplete: "Some files or records could not be read, and are left out of this report.",
      conflicts: (count) => `Bets with one id and different contents: ${count}.`,
      reusedNonces: (count) => `Bets that share a nonce with another: ${count}.`,
      doubtCount: (count) => `Bets in doubt, which disagree only with an unconfirmed rule: ${count}.`,
      misread: (games) =>
        `Most records of ${games} disagree. We have never seen a real one, so our reading of them may be wrong.`,
      uncommitted: (count) =>
        `Bets that carry their seed but not the hash shown beforehand, so nothing proves that it was fixed: ${count}.`,
      repeats: (count) => `Repeated records, counted once: ${count}.`,
    },
    counts: {
      checks: "Check",
      outcomes: "Results",
      payouts: "Payouts",
      match: "Match",
      mismatch: "Do not match",
      unchecked: "Not checked",
    },
    exports: {
      findings: "Findings only",
      csv: "CSV",
      json: "JSON",
      print: "Print summary",
      printedBy: "A report by Cotejo, an independent verifier, from the player's bet archives.",
      printed: (shown, all) => `${shown} of ${all} are listed; the CSV has them all.`,
    },
    breakdown: {
      reasons: "What was not checked, and why",
      reason: "Reason",
      games: "By game",
      game: "Game",
      bets: "Bets",
      help: "How many match, of those that were checked.",
      outOf: (part, whole) => `${part} of ${whole}`,
    },
    pairs: {
      title: "Seed pairs",
      help: "An archive holds only the hash. To get each seed, rotate the pair under “Fairness” if you still use it; then open one of its bets, or paste the hash into “Unhash Server Seed” on Stake's Provably Fair page.",
      revealed: "Seed revealed",
      needed: "Seed needed",
      detail: (bets, nonces, dates) => `Bets: ${bets} · Nonces: ${nonces} · ${dates}`,
      outcomes: (verified, mismatch) => `Results that match: ${verified}. That do not: ${mismatch}.`,
      gaps: (count) =>
        `Nonces in between that are not in these files: ${count}. A few are normal; if there are many, a day may be missing.`,
    },
    filter: {
      title: "Filter by dates or game",
      from: "From",
      to: "To",
      allGames: "All",
      reversed: "This is before the first date.",
      help: "It changes the cost, the luck and the list, but not the answer on cheating. Days are in UTC.",
      since: (day) => `from ${day}`,
      until: (day) => `to ${day}`,
      only: (filter) => `Only: ${filter}`,
      remove: "Remove the filter",
    },
    list: {
      title: "Bets",
      show: "Show",
      filters: {
        findings: "Findings",
        doubts: "In doubt",
        unchecked: "Not checked",
        verified: "Verified",
        all: "All",
      },
      search: "Bet id or nonce",
      none: "No bet passes this filter.",
      range: (first, last, all) => `${first}–${last} of ${all}`,
      previous: "Previous page",
      next: "Next page",
      open: "Open in the verifier",
      openWithoutSeed: "Open in the verifier (seed needed)",
      paidAsRecorded: "The payout fits the result in the file, not the one that the seeds give.",
      splitOrder:
        "The order of the deal after a split is unconfirmed, so the verifier may make other hands of the same cards.",
      dueBySeeds: (multiplier) => `With the same play, the seeds' result would have paid ${multiplier}.`,
      unplayable:
        "The same play cannot be repeated for sure on the seeds' result, so what it would have paid is unknown.",
      version: (file) => `In “${file}”`,
      moreVersions: (count) => `And ${count} more versions, all of which are in the JSON.`,
      sameNonce: (id) => `It uses the same nonce as bet ${id}.`,
    },
  },
);
