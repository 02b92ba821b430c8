import { bilingual } from "../bilingual.ts";

export const replayWords = bilingual(
  {
    title: (game?: string) => `Repasar una semilla${game ? ` en ${game}` : ""}`,
    lead: "Recalcula de una vez miles o millones de apuestas, o encuentra el nonce de una que recuerdas.",
    fields: {
      from: "Desde el nonce",
      to: "Hasta el nonce",
      min: "Resultado mínimo (opcional)",
      seen: "¿Buscas un nonce? Escribe lo que viste",
    },
    minHelp: "Solo se listan las apuestas que llegan a esa cifra.",
    seenHelp: {
      headline: "La tirada o el multiplicador que salió.",
      numbers: "Los números que salieron, en cualquier orden. Basta con algunos.",
      tiles: "Dónde estaban las minas: de 0 a 24, por filas. Basta con algunas.",
      pocket: "El número en que cayó la bola.",
      cards:
        "Las primeras cartas, en orden (las tuyas primero). Por ejemplo 10H AS: H corazones, D diamantes, S picas, C tréboles.",
      gems: "Los colores de las gemas, de izquierda a derecha.",
    },
    tapInstead: "Elegir tocando",
    dropLast: "Quitar la última",
    pastOnly:
      "Solo se puede repasar una semilla ya revelada, y esa no vuelve a usarse: nada de esto sirve para predecir ni para elegir una estrategia. Cada nonce se calcula como si fuera de este juego, lo jugaras o no.",
    example: "Probar con un ejemplo",
    running: "Recalculando…",
    done: (count: string) => `Apuestas recalculadas: ${count}`,
    stopped: (nonce: string) => `Detenido: se llegó hasta el nonce ${nonce}`,
    stoppedAtOnce: "Detenido, sin resultados",
    pace: (share: string, rate: string, left: string) => `${share} · ${rate} por segundo · quedan ${left}`,
    seconds: (count: string) => `${count} s`,
    minutes: (count: string) => `${count} min`,
    scanned: "Recalculadas",
    matches: "Coinciden",
    byChance: "Esperables por azar",
    drought: "Racha más larga sin coincidir",
    droughtFrom: (nonce: string) => `desde el nonce ${nonce}`,
    search: {
      found: (count: number, nonces: string) =>
        `Salió en ${count === 1 ? "el nonce" : "los nonces"} ${nonces}`,
      none: "Ninguna apuesta del rango dio eso. Revisa las semillas, el juego y sus opciones, o amplía el rango.",
      convincing: (odds: string) =>
        `La probabilidad de que algo así aparezca en este rango por casualidad es de ${odds}: es muy probable que sea tu apuesta.`,
      coincidence: (count: string) =>
        `Puede ser tu apuesta o una casualidad: por azar se esperan ${count} coincidencias en este rango, así que por sí sola no prueba nada.`,
      hidden: "El resultado mínimo deja fuera lo que buscas, así que no puede aparecer.",
      dropMinimum: "Quitar el mínimo",
      narrow: "Acota el rango para saber cuál es la tuya.",
      unknown:
        "En este juego muchas apuestas pagan lo mismo, así que una coincidencia no prueba nada. Abre cada una y compara los rodillos.",
    },
    play: {
      title: "Tu jugada, repetida en cada nonce (opcional)",
      average: (actual: string, rtp: string) =>
        `Así jugado, el rango devuelve en promedio el ${actual} de lo apostado. El RTP es del ${rtp}.`,
      run: (length: string, nonce: string, chance: string) =>
        `La peor racha de apuestas perdidas seguidas fue de ${length}, desde el nonce ${nonce}. Probabilidad de una igual o peor en tantas apuestas: ${chance}.`,
      notYourMoney:
        "Ese porcentaje es de lo apostado, no de tu saldo: el mismo dinero se apuesta una y otra vez.",
      simulate: "Ver qué le haría a un saldo",
      pays: (multiplier: string) => `Paga ${multiplier}`,
      loses: "Perdida",
      paid: "Paga (×)",
      name: "Jugada",
      almostSure: "casi segura",
      noLoss: "Ninguna apuesta devolvió menos de lo apostado.",
    },
    best: "Resultados más altos",
    nonce: "Nonce",
    result: "Resultado",
    distribution: "Reparto de los resultados",
    observed: "Observado",
    expected: "Esperado",
    orMore: (value: string) => `${value} o más`,
    howToRead:
      "Cada barra cuenta las apuestas con ese resultado (sin incluir el final del tramo), y la raya marca lo esperable. Que no coincidan del todo es normal, sobre todo con pocas apuestas o resultados raros.",
    howToReadSlots:
      "Cada barra cuenta las apuestas que pagaron eso (sin incluir el final del tramo). En las tragamonedas no calculamos el reparto exacto.",
    rows: "Apuestas",
    rowsHelp: "Nonce y resultado de cada una. Tócala para abrirla en el verificador.",
    cut: (kept: string, all: string) =>
      `La lista está cortada: muestra las primeras ${kept} de ${all}. Los recuentos sí son completos.`,
    export: "Descargar CSV",
    reached: "Hasta el nonce recalculado",
    filter: "Filtro",
    noFilter: "ninguno",
    sought: (what: string) => `que salga ${what}`,
    figure: "Cifra",
    note: "Aviso",
  },
  {
    title: (game) => `Replay a seed${game ? ` in ${game}` : ""}`,
    lead: "Recompute thousands or millions of bets at once, or find the nonce of one that you remember.",
    fields: {
      from: "From nonce",
      to: "To nonce",
      min: "Minimum result (optional)",
      seen: "Looking for a nonce? Enter what you saw",
    },
    minHelp: "Only bets that reach this figure are listed.",
    seenHelp: {
      headline: "The roll or multiplier that came up.",
      numbers: "The numbers drawn, in any order. A few will do.",
      tiles: "Where the mines were: 0 to 24, row by row. A few will do.",
      pocket: "The number that the ball landed on.",
      cards:
        "The first cards, in order (yours first). For example 10H AS: H hearts, D diamonds, S spades, C clubs.",
      gems: "The gems' colours, from left to right.",
    },
    tapInstead: "Choose by tapping",
    dropLast: "Remove the last",
    pastOnly:
      "Only a revealed seed can be replayed, and it is never used again: nothing here can predict a bet or suggest a strategy. Each nonce is worked out as if it were this game, whether you played it or not.",
    example: "Try an example",
    running: "Recomputing…",
    done: (count) => `Bets recomputed: ${count}`,
    stopped: (nonce) => `Stopped: it got as far as nonce ${nonce}`,
    stoppedAtOnce: "Stopped, with no results",
    pace: (share, rate, left) => `${share} · ${rate} a second · ${left} left`,
    seconds: (count) => `${count} s`,
    minutes: (count) => `${count} min`,
    scanned: "Recomputed",
    matches: "Matches",
    byChance: "Expected by chance",
    drought: "Longest run without a match",
    droughtFrom: (nonce) => `from nonce ${nonce}`,
    search: {
      found: (count, nonces) => `It came up at ${count === 1 ? "nonce" : "nonces"} ${nonces}`,
      none: "No bet in the range gave that. Check the seeds, the game and its options, or widen the range.",
      convincing: (odds) =>
        `The chance of this turning up in the range by coincidence is ${odds}: it is very likely your bet.`,
      coincidence: (count) =>
        `It may be your bet, or a coincidence: chance alone would give ${count} matches in this range, so by itself it proves nothing.`,
      hidden: "The minimum leaves out what you are looking for, so it cannot turn up.",
      dropMinimum: "Remove the minimum",
      narrow: "Narrow the range to tell which is yours.",
      unknown:
        "In this game many bets pay the same, so a match proves nothing. Open each one and compare the reels.",
    },
    play: {
      title: "Your play, repeated on every nonce (optional)",
      average: (actual, rtp) =>
        `Played so, the range returns ${actual} of the stakes on average. The RTP is ${rtp}.`,
      run: (length, nonce, chance) =>
        `The longest losing run was ${length}, from nonce ${nonce}. The chance of one as long or longer in this many bets: ${chance}.`,
      notYourMoney:
        "That share is of the stakes, not of your balance: the same money is staked again and again.",
      simulate: "See what it would do to a balance",
      pays: (multiplier) => `Pays ${multiplier}`,
      loses: "Lost",
      paid: "Pays (×)",
      name: "Play",
      almostSure: "almost certain",
      noLoss: "No bet returned less than its stake.",
    },
    best: "Highest results",
    nonce: "Nonce",
    result: "Result",
    distribution: "How the results fell",
    observed: "Observed",
    expected: "Expected",
    orMore: (value) => `${value} or more`,
    howToRead:
      "Each bar counts the bets with that result (a band excludes its upper end), and the tick marks what to expect. Some difference is normal, above all with few bets or rare results.",
    howToReadSlots:
      "Each bar counts the bets that paid that much (a band excludes its upper end). For slots we do not work out the exact distribution.",
    rows: "Bets",
    rowsHelp: "Each one's nonce and result. Tap it to open it in the verifier.",
    cut: (kept, all) => `The list is cut: it holds the first ${kept} of ${all}. The counts are complete.`,
    export: "Download CSV",
    reached: "To the nonce recomputed",
    filter: "Filter",
    noFilter: "none",
    sought: (what) => `showing ${what}`,
    figure: "Figure",
    note: "Note",
  },
);
