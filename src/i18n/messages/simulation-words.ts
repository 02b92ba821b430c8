import { bilingual } from "../bilingual.ts";

/** The simulator's answer. It warns and compares, and never ranks or recommends a plan. */
export const simulationWords = bilingual(
  {
    plan: {
      flat: (stake: string) => `Siempre ${stake}`,
      system: (name: string, stake: string) => `${name} desde ${stake}`,
      ownRules: "Reglas propias",
      moreRules: (count: number) => `Y ${count} ${count === 1 ? "regla" : "reglas"} más.`,
      balance: (balance: string) => `con ${balance}`,
      goal: (goal: string) => `hasta ganar ${goal}`,
      coins: "en monedas virtuales",
    },
    bets: (count: string, atMost: boolean) =>
      `${atMost ? "hasta " : ""}${count} ${count === "1" ? "apuesta" : "apuestas"}`,
    oneIn: (count: string, total: string) => `${count} de cada ${total}`,
    fewerThan: (share: string) => `menos de ${share}`,
    moreThan: (share: string) => `más de ${share}`,
    headline: (bets: string, behind: string, ahead: string) => `Jugando así ${bets}, ${behind} y ${ahead}.`,
    behind: (share: string, typical: string | undefined) =>
      `${share} personas acaban perdiendo${typical ? ` (lo típico, ${typical})` : ""}`,
    ahead: (share: string, typical: string | undefined) =>
      `${share}, ganando${typical ? ` (lo típico, ${typical})` : ""}`,
    mostWin: {
      headline: (share: string, gain: string, otherHalf: string) =>
        `A la larga este plan pierde: ${share} sesiones ganan (en promedio, ${gain}), pero ${otherHalf}.`,
      nearlyAll: (risk: string, gain: string, wins: string, otherHalf: string) =>
        `Este plan arriesga ${risk} para ganar ${gain}, y a la larga pierde: se pierde una sesión por cada ${wins} ganadas, pero ${otherHalf}.`,
      takesBack: (wins: string) => `una sola pérdida se lleva ${wins} ganancias`,
      comesWithin: (loss: string, runs: string) =>
        `${loss}, y a la mitad de la gente le llega en ${runs} sesiones o antes`,
      unseenLoss: "las pocas que pierden se llevan más de lo que ganan todas las demás",
      losers: (bets: string, behind: string) => `En una sesión de ${bets}, ${behind}.`,
      onAverage: (behind: string, loss: string) => `${behind} (en promedio, ${loss})`,
    },
    countsUnseen: "Ese promedio cuenta rachas enormes, demasiado raras para salir en estas sesiones.",
    missesGoal: (share: string) => `A la meta llegan ${share}: a la mayoría se le acaban antes las apuestas.`,
    pastStop: (worst: string) =>
      `La regla te para después de apostar, así que puedes perder más que su cifra: aquí, ${worst}.`,
    brief: (behind: string, average: string) => `${behind}. Promedio: ${average}`,
    broke: (share: string, someAhead: boolean) =>
      `${share} llegan a una apuesta que no pueden cubrir${someAhead ? ", algunas aunque vayan ganando" : ""}.`,
    lasts: (bets: string) => `La mitad de las sesiones dura ${bets} o menos.`,
    unluckiest: (loss: string) => `Quien pierde todas las apuestas pierde ${loss}.`,
    loses: (average: string, edge: string, staked: string) =>
      `En promedio se pierde ${average} por persona: el ${edge} de los ${staked} que llega a apostar.`,
    noEdge: (rtp: string) => `Esto es con un retorno del ${rtp}. Ningún casino ofrece un juego así.`,
    sameEdge: (edge: string) =>
      `Ningún sistema cambia la ventaja de la casa: con este plan y con apuesta fija se pierde el ${edge} de lo apostado. Solo cambia cuánto se apuesta y a quién le toca la pérdida.`,
    shortOfMoney:
      "Ningún sistema cambia la ventaja de la casa. Este plan y la apuesta fija difieren solo porque, sin saldo para doblar o dividir, cada mano cuesta más.",
    shape: (hit: string, deviation: string) =>
      `Este juego devuelve algo en el ${hit} de las apuestas, y su desviación, en apuestas, es de ${deviation}. Una tragamonedas ronda 3, 6 o 12, según su volatilidad.`,
    fromTo: (least: string, most: string) => `entre ${least} y ${most}`,
    minutes: (count: string) => (count === "1" ? "un minuto" : `unos ${count} minutos`),
    hours: (count: string) => `unas ${count} horas`,
    unconfirmed: "Parte de los premios solo la conocemos por terceros.",
    sampled: (runs: string, margin: string) =>
      `Calculado con ${runs} sesiones simuladas; cada recuento puede variar ${margin} de 100.`,
    stoppedShort: "El plan es tan largo que se simulan menos sesiones de lo habitual.",
    working: "Simulando…",
    stoppedAtOnce: "Detenido antes de tener cifras.",
    table: {
      label: "Cómo suele acabar",
      outOf100: (name: string) => `${name}, de cada 100`,
      thisPlan: "Este plan",
      flat: "Apuesta fija",
      per100: (hundred: string) => `Por cada ${hundred} apostados`,
      ranOut: "(pierde menos solo porque el dinero se acaba antes)",
      stakesLess: "(pierde menos solo porque apuesta menos)",
      withSum: (name: string) => `${name} (y cuánto, en promedio)`,
      behind: "Pierden",
      ahead: "Ganan",
      broke: "Sin saldo para seguir",
      goal: "Llegan a la meta",
      stopped: "Una regla los para",
      range: "90 de 100 acaban entre",
      between: (low: string, high: string) => `${low} y ${high}`,
      median: "Resultado típico, contando a todos",
      medianBets: "Apuestas que suele durar",
      staked: "Total apostado",
      average: "Resultado promedio",
    },
    real: (bets: string, from: string, net: string, end: string) =>
      `Con esa semilla, desde el nonce ${from}: ${net} tras ${bets}${end}. Es un caso entre muchos, y no dice nada de otra semilla.`,
    realBets: {
      all: "Sus apuestas, por nonce. Cada una se abre en el verificador.",
      last: (count: string) =>
        `Sus últimas ${count} apuestas, por nonce. Cada una se abre en el verificador.`,
      stake: (stake: string) => `Apuesta de ${stake}`,
    },
    sides: { title: "En promedio, por cada 100 sesiones así se", gained: "ganan", lost: "pierden" },
    ends: {
      goal: ", al llegar a la meta",
      stopped: ", cuando una regla lo paró",
      broke: ", sin poder cubrir la siguiente",
      finished: "",
    },
    course: {
      balance: "El saldo, apuesta a apuesta",
      net: "El resultado, apuesta a apuesta",
      reading: (bets: string, median: string, low: string, high: string) =>
        `Tras ${bets}: lo típico, ${median}; 90 de cada 100, entre ${low} y ${high}`,
      legend: {
        wide: "90 de cada 100",
        narrow: "50 de cada 100",
        median: "Lo típico",
        singles: "Tres sesiones normales",
        losing: "Una que pierde",
        unluckiest: "Una que pierde todas las apuestas",
        real: "Tu semilla",
      },
      columns: ["Apuestas", "5 de 100, hasta", "Lo típico", "5 de 100, desde"],
    },
    endings: {
      title: "Cómo acaban 100 personas, de peor a mejor",
      worst: (runs: string, net: string) => `La peor de ${runs} sesiones, que es la primera barra: ${net}`,
      unseen: (net: string) => `La primera barra es una sesión que pierde todas las apuestas: ${net}`,
      reading: (rank: number, net: string) => `La persona ${rank} de 100, empezando por la peor: ${net}`,
      axis: ["peor", "la del medio", "mejor"],
      columns: ["Persona, de peor a mejor", "Resultado"],
    },
    asTables: "Las gráficas, en tablas",
    csv: {
      download: "Descargar los percentiles (CSV)",
      percentile: "Percentil",
      net: "Resultado",
      bets: "Apuestas",
      flat: "Resultado con apuesta fija",
    },
  },
  {
    plan: {
      flat: (stake) => `Always ${stake}`,
      system: (name, stake) => `${name} from ${stake}`,
      ownRules: "Own rules",
      moreRules: (count) => `And ${count} more ${count === 1 ? "rule" : "rules"}.`,
      balance: (balance) => `with ${balance}`,
      goal: (goal) => `until ${goal} ahead`,
      coins: "in virtual coins",
    },
    bets: (count, atMost) => `${atMost ? "up to " : ""}${count} ${count === "1" ? "bet" : "bets"}`,
    oneIn: (count, total) => `${count} in ${total}`,
    fewerThan: (share) => `fewer than ${share}`,
    moreThan: (share) => `more than ${share}`,
    headline: (bets, behind, ahead) => `Playing like this for ${bets}, ${behind} and ${ahead}.`,
    behind: (share, typical) => `${share} people end behind${typical ? ` (typically by ${typical})` : ""}`,
    ahead: (share, typical) => `${share} ahead${typical ? ` (typically by ${typical})` : ""}`,
    mostWin: {
      headline: (share, gain, otherHalf) =>
        `In the long run this plan loses: ${share} sittings win (on average ${gain}), but ${otherHalf}.`,
      nearlyAll: (risk, gain, wins, otherHalf) =>
        `This plan risks ${risk} to win ${gain}, and loses in the long run: one sitting is lost for every ${wins} won, but ${otherHalf}.`,
      takesBack: (wins) => `one loss takes back ${wins} wins`,
      comesWithin: (loss, runs) => `${loss}, and is as likely as not within ${runs} sittings`,
      unseenLoss: "the few that lose take back more than all the others gain",
      losers: (bets, behind) => `In one sitting of ${bets}, ${behind}.`,
      onAverage: (behind, loss) => `${behind} (on average by ${loss})`,
    },
    countsUnseen: "That average counts huge streaks, too rare to come up in these sittings.",
    missesGoal: (share) => `The goal is reached by ${share}: most run out of bets first.`,
    pastStop: (worst) =>
      `A rule stops you only after the bet, so you can lose more than its figure: here, ${worst}.`,
    brief: (behind, average) => `${behind}. Average: ${average}`,
    broke: (share, someAhead) =>
      `${share} reach a stake that they cannot cover${someAhead ? ", some even while ahead" : ""}.`,
    lasts: (bets) => `Half of the sittings take ${bets} or fewer.`,
    unluckiest: (loss) => `Losing every bet would cost ${loss}.`,
    loses: (average, edge, staked) =>
      `On average a person loses ${average}: ${edge} of the ${staked} that they come to stake.`,
    noEdge: (rtp) => `This is with a return of ${rtp}. No casino offers such a game.`,
    sameEdge: (edge) =>
      `No system changes the house edge: this plan and flat stakes both lose ${edge} of what is staked. All that changes is how much is staked, and who bears the loss.`,
    shortOfMoney:
      "No system changes the house edge. This plan and flat stakes differ only because a hand costs more when there is no money to double or split.",
    shape: (hit, deviation) =>
      `This game returns something on ${hit} of bets, and its deviation, in stakes, is ${deviation}. A slot's is about 3, 6 or 12, by its volatility.`,
    fromTo: (least, most) => `between ${least} and ${most}`,
    minutes: (count) => (count === "1" ? "a minute" : `about ${count} minutes`),
    hours: (count) => `about ${count} hours`,
    unconfirmed: "Some of the prizes are known only from third parties.",
    sampled: (runs, margin) =>
      `Worked out from ${runs} simulated sittings; each count may be off by ${margin} in 100.`,
    stoppedShort: "The plan is so long that fewer sittings than usual are simulated.",
    working: "Simulating…",
    stoppedAtOnce: "Stopped before there were any figures.",
    table: {
      label: "How it tends to end",
      outOf100: (name) => `${name}, out of 100`,
      thisPlan: "This plan",
      flat: "Flat stakes",
      per100: (hundred) => `For every ${hundred} staked`,
      ranOut: "(less only because the money runs out sooner)",
      stakesLess: "(less only because less is staked)",
      withSum: (name) => `${name} (and by how much, on average)`,
      behind: "End behind",
      ahead: "End ahead",
      broke: "Run out",
      goal: "Reach the goal",
      stopped: "Are stopped by a rule",
      range: "90 in 100 end between",
      between: (low, high) => `${low} and ${high}`,
      median: "Typical result, counting everyone",
      medianBets: "Bets that it tends to last",
      staked: "Total staked",
      average: "Average result",
    },
    real: (bets, from, net, end) =>
      `On that seed, from nonce ${from}: ${net} after ${bets}${end}. It is one case among many, and says nothing of another seed.`,
    realBets: {
      all: "Its bets, by nonce. Each opens in the verifier.",
      last: (count) => `Its last ${count} bets, by nonce. Each opens in the verifier.`,
      stake: (stake) => `A stake of ${stake}`,
    },
    sides: { title: "On average, for every 100 such sittings, players", gained: "gain", lost: "lose" },
    ends: {
      goal: ", on reaching the goal",
      stopped: ", when a rule stopped it",
      broke: ", unable to cover the next",
      finished: "",
    },
    course: {
      balance: "The balance, bet by bet",
      net: "The result, bet by bet",
      reading: (bets, median, low, high) =>
        `After ${bets}: typically ${median}; 90 in 100 between ${low} and ${high}`,
      legend: {
        wide: "90 in 100",
        narrow: "50 in 100",
        median: "Typical",
        singles: "Three ordinary sittings",
        losing: "One that loses",
        unluckiest: "One that loses every bet",
        real: "Your seed",
      },
      columns: ["Bets", "5 in 100, up to", "Typical", "5 in 100, from"],
    },
    endings: {
      title: "How 100 people end, from worst to best",
      worst: (runs, net) => `The worst of ${runs} sittings, which is the first bar: ${net}`,
      unseen: (net) => `The first bar is a sitting that loses every bet: ${net}`,
      reading: (rank, net) => `Person ${rank} of 100, counting from the worst: ${net}`,
      axis: ["worst", "the middle one", "best"],
      columns: ["Person, from worst to best", "Result"],
    },
    asTables: "The charts as tables",
    csv: {
      download: "Download the percentiles (CSV)",
      percentile: "Percentile",
      net: "Net",
      bets: "Bets",
      flat: "Net at flat stakes",
    },
  },
);
