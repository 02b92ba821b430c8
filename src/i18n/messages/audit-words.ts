import type { BET_ORDERS } from "../../engine/audit/figures/query.ts";
import { bilingual } from "../bilingual.ts";

export const auditWords = bilingual(
  {
    title: "Audita tu historial de apuestas",
    lead: "Mira si hubo trampa, cuánto te costó y cuánta suerte tuviste. Los archivos no salen de tu navegador.",
    seeds: {
      label: "Semillas del servidor reveladas",
      help: "Pégalas en cualquier orden, o suelta un .txt.",
      stray: (text: string) => `«${text}» no es la semilla de ninguna de estas apuestas.`,
      carried: (text: string) =>
        `Un registro trae la semilla «${text}», que no corresponde a ningún hash de estas apuestas, así que no se ha usado.`,
      repaired: (typed: string, seed: string) =>
        `«${typed}» tiene una errata. Se ha usado «${seed}», que sí corresponde a su hash.`,
      isHash: (text: string) => `«${text}» es un hash. Hace falta la semilla revelada.`,
    },
    start: {
      title: "Dónde descargar tus apuestas",
      steps: [
        "En Stake, abre «Mis apuestas» y luego «Archivo» (Archive). Hay un archivo por día.",
        "Descarga los días que quieras y tráelos aquí: varios a la vez, o en un zip. Los pagos se comprueban al momento.",
        "Para comprobar también los resultados, pega las semillas reveladas. Te diremos cuáles hacen falta.",
        "Si quieres ver lo que metiste y sacaste, añade los dos CSV de depósitos y retiros, con su nombre original.",
      ],
      privacy:
        "Tu dirección IP y tu identificador de usuario se descartan al leer el archivo, y nada se guarda si no lo pides.",
      example: "Ver un informe de ejemplo",
    },
    example: "Ejemplo generado por Cotejo, con una apuesta mal pagada adrede.",
    verdict: {
      running: "Comprobando…",
      betsRead: (count: string) => `Apuestas leídas: ${count}`,
      stopped: "Auditoría detenida: no hay informe",
      none: "No se ha podido leer ninguna apuesta",
      missingDays: (bets: string, periods: string) =>
        `Por los nonces, faltan al menos ${bets} apuestas. Fechas (UTC): ${periods}.`,
      noRounds: (count: string) =>
        `Apuestas de Crash o Slide: ${count}. El archivo no trae sus rondas; cada una se comprueba en el verificador, con su hash.`,
      betless: (count: string) =>
        `Archivos sin apuestas: ${count}. Si alguno era un día de juego, descárgalo otra vez.`,
      conflicts: (count: string) => `Apuestas con un mismo identificador y distinto contenido: ${count}.`,
      reusedNonces: (count: string) => `Apuestas que comparten nonce con otra: ${count}.`,
      doubtCount: (count: string) =>
        `Apuestas dudosas, que solo discrepan de una regla sin confirmar: ${count}.`,
      misread: (games: string) =>
        `La mayoría de los registros de ${games} no cuadra. Nunca hemos visto uno real, así que puede que los estemos leyendo mal.`,
      uncommitted: (count: string) =>
        `Apuestas que traen su semilla pero no el hash mostrado antes, así que nada prueba que estuviera fijada: ${count}.`,
      strictlyUnchecked: (count: string) => `Resultados de juegos de Stake sin comprobar: ${count}.`,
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
      print: "Imprimir",
      everyBet: "Incluir todas las apuestas en el JSON, no solo los hallazgos",
      filtered: (filter: string) => `El CSV, el JSON y la impresión siguen el filtro. ${filter}.`,
      madeBy: (release: string) =>
        `Hecho con Cotejo ${release}, un verificador independiente, a partir de estos archivos (SHA-256):`,
      keptCopy: (name: string) => `${name} (copia guardada, sin datos personales)`,
      printed: (shown: string, all: string) => `Se listan ${shown} de ${all}; el CSV los contiene todos.`,
    },
    breakdown: {
      title: "Por motivo y por juego",
      reason: "Por qué no se comprobó",
      game: "Juego",
      bets: "Apuestas",
      help: "Cuántos coinciden, de los que se han comprobado.",
      outOf: (part: string, whole: string) => `${part} de ${whole}`,
    },
    pairs: {
      title: "Pares de semillas",
      revealed: "Semilla revelada",
      needed: "Semilla sin revelar",
      detail: (bets: string, nonces: string, dates: string) =>
        `Apuestas: ${bets} · Nonces: ${nonces} · ${dates}`,
      outcomes: (verified: string, mismatch: string) =>
        `Resultados que coinciden: ${verified}. Que no coinciden: ${mismatch}.`,
      gaps: (count: string) =>
        `Nonces intermedios que no están en estos archivos: ${count}, entre los de días que faltan y los huecos dentro de un día. Hasta un archivo completo tiene algún hueco.`,
    },
    filter: {
      title: "Filtrar por fechas o por juego",
      from: "Desde",
      to: "Hasta",
      allGames: "Todos",
      reversed: "Es anterior a la primera fecha.",
      help: "Cambia todo el informe, salvo la respuesta sobre las trampas y los depósitos.",
      since: (day: string) => `desde el ${day}`,
      until: (day: string) => `hasta el ${day}`,
      only: (filter: string) => `Solo: ${filter}`,
      remove: "Quitar el filtro",
    },
    list: {
      title: "Las apuestas, una a una",
      show: "Mostrar",
      filters: {
        findings: "Hallazgos",
        doubts: "Dudosas",
        unchecked: "Sin comprobar",
        verified: "Verificadas",
        all: "Todas",
      },
      search: "Juego, identificador o nonce",
      sort: "Orden",
      orders: {
        date: ["Más antiguas", "Más recientes"],
        stake: ["Menor importe", "Mayor importe"],
        net: ["Mayor pérdida", "Mayor ganancia"],
        multiplier: ["Menor multiplicador", "Mayor multiplicador"],
      } satisfies Record<keyof typeof BET_ORDERS, [ascending: string, descending: string]>,
      onlyMistake: (made: string) => `Solo las manos en que ${made}`,
      everyHand: "Ver todas",
      mistake: (made: string, best: string) => `${made}; lo mejor: ${best}.`,
      copy: "Copiar este hallazgo",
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
    title: "Audit your bet history",
    lead: "See whether you were cheated, what it cost and how lucky you were. The files never leave your browser.",
    seeds: {
      label: "Revealed server seeds",
      help: "Paste them in any order, or drop a .txt.",
      stray: (text) => `“${text}” is not the seed of any of these bets.`,
      carried: (text) =>
        `A record carries the seed “${text}”, which fits the hash of none of these bets, so it was not used.`,
      repaired: (typed, seed) => `“${typed}” has a typo. “${seed}” fits its hash, and was used instead.`,
      isHash: (text) => `“${text}” is a hash. The revealed seed is needed.`,
    },
    start: {
      title: "Where to download your bets",
      steps: [
        "On Stake, open “My Bets” and then “Archive”. There is one file per day.",
        "Download the days you want and bring them here: several at once, or in a zip. Payouts are checked at once.",
        "To check the results too, paste the revealed seeds. We will tell you which are needed.",
        "To see what you put in and took out, add the two CSV files of deposits and withdrawals, under their own names.",
      ],
      privacy:
        "Your IP address and user id are dropped as the file is read, and nothing is stored unless you ask.",
      example: "See an example report",
    },
    example: "An example generated by Cotejo, with one bet underpaid on purpose.",
    verdict: {
      running: "Checking…",
      betsRead: (count) => `Bets read: ${count}`,
      stopped: "Audit stopped: there is no report",
      none: "No bet could be read",
      missingDays: (bets, periods) =>
        `Going by the nonces, at least ${bets} bets are missing. Dates (UTC): ${periods}.`,
      noRounds: (count) =>
        `Crash or Slide bets: ${count}. The archive lacks their rounds; each can be checked in the verifier, by its hash.`,
      betless: (count) => `Files with no bets: ${count}. If one was a day of play, download it again.`,
      conflicts: (count) => `Bets with one id and different contents: ${count}.`,
      reusedNonces: (count) => `Bets that share a nonce with another: ${count}.`,
      doubtCount: (count) => `Bets in doubt, which disagree only with an unconfirmed rule: ${count}.`,
      misread: (games) =>
        `Most records of ${games} disagree. We have never seen a real one, so our reading of them may be wrong.`,
      uncommitted: (count) =>
        `Bets that carry their seed but not the hash shown beforehand, so nothing proves that it was fixed: ${count}.`,
      strictlyUnchecked: (count) => `Results of Stake's games that were not checked: ${count}.`,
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
      print: "Print",
      everyBet: "Put every bet in the JSON, not only the findings",
      filtered: (filter) => `The CSV, the JSON and the printout follow the filter. ${filter}.`,
      madeBy: (release) => `Made by Cotejo ${release}, an independent verifier, from these files (SHA-256):`,
      keptCopy: (name) => `${name} (a kept copy, without personal fields)`,
      printed: (shown, all) => `${shown} of ${all} are listed; the CSV has them all.`,
    },
    breakdown: {
      title: "By reason and by game",
      reason: "Why it was not checked",
      game: "Game",
      bets: "Bets",
      help: "How many match, of those that were checked.",
      outOf: (part, whole) => `${part} of ${whole}`,
    },
    pairs: {
      title: "Seed pairs",
      revealed: "Seed revealed",
      needed: "Seed not revealed",
      detail: (bets, nonces, dates) => `Bets: ${bets} · Nonces: ${nonces} · ${dates}`,
      outcomes: (verified, mismatch) => `Results that match: ${verified}. That do not: ${mismatch}.`,
      gaps: (count) =>
        `Nonces in between that are not in these files: ${count}, counting both missing days and gaps within a day. Even a whole archive has some gaps.`,
    },
    filter: {
      title: "Filter by dates or game",
      from: "From",
      to: "To",
      allGames: "All",
      reversed: "This is before the first date.",
      help: "It changes the whole report, except the answer on cheating and the deposits.",
      since: (day) => `from ${day}`,
      until: (day) => `to ${day}`,
      only: (filter) => `Only: ${filter}`,
      remove: "Remove the filter",
    },
    list: {
      title: "The bets, one by one",
      show: "Show",
      filters: {
        findings: "Findings",
        doubts: "In doubt",
        unchecked: "Not checked",
        verified: "Verified",
        all: "All",
      },
      search: "Game, bet id or nonce",
      sort: "Order",
      orders: {
        date: ["Oldest", "Newest"],
        stake: ["Smallest stake", "Largest stake"],
        net: ["Largest loss", "Largest win"],
        multiplier: ["Lowest multiplier", "Highest multiplier"],
      },
      onlyMistake: (made) => `Only the hands where ${made}`,
      everyHand: "See them all",
      mistake: (made, best) => `${made}; better: ${best}.`,
      copy: "Copy this finding",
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
