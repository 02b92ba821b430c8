import { bilingual } from "../bilingual.ts";

/** The volatility analyser: a slot's fields, and what is said of its prizes. */
export const slotWords = bilingual(
  {
    title: "Volatilidad de una tragamonedas",
    lead: "Cuánto dura tu saldo, con los datos de su pantalla de ayuda.",
    name: "Tragamonedas típica",
    example: "Ver un ejemplo",
    toBonus: "¿Juegas con un bono? Mira lo que exige",
    where: "Abre la ayuda del juego, con el botón «i» o «?». Solo hace falta el RTP.",
    fields: {
      rtp: "RTP (%)",
      hit: "Frecuencia de premio",
      top: "Premio máximo (×)",
      volatility: "Volatilidad",
      stake: "Apuesta",
      bets: "Giros",
      balance: "Tu saldo",
    },
    help: {
      rtp: "«Retorno teórico al jugador», casi siempre en la última página.",
      hit: (usual: string) =>
        `«Hit frequency», en la web del estudio: un % o «1 de cada 4». Sin ella, ${usual}.`,
      top: (usual: string) => `«Ganancia máxima», en veces la apuesta. Sin él, ${usual}.`,
      volatility:
        "Una palabra o unos rayos, en la portada. Con 4 o 5 rayos, «Alta». Si está entre dos palabras, «No sé».",
    },
    volatilities: { low: "Baja", medium: "Media", high: "Alta", extreme: "Muy alta" },
    unknown: "No sé",
    oneIn: (spins: string) => `1 de cada ${spins}`,
    figures: (rtp: string, hit: string, top: string) => `RTP ${rtp} · premia el ${hit} · hasta ${top}`,
    volatility: (word: string) => `Volatilidad ${word.toLowerCase()}`,
    deviation: (deviation: string) => `Desviación de ${deviation}`,
    headline: (play: string, broke: string, ahead: string) =>
      `${play}, ${broke} se quedan sin saldo y ${ahead} acaban ganando`,
    headlineWithoutBalance: (play: string, behind: string, ahead: string) =>
      `${play}, ${behind} acaban perdiendo y ${ahead}, ganando`,
    play: (spins: string, stake: string, balance: string | undefined) =>
      `En ${spins} ${spins === "1" ? "giro" : "giros"} de ${stake}${balance ? ` con ${balance}` : ""}`,
    byVolatility: (sentence: string) => `${sentence}, según la volatilidad.`,
    ranOut: "Un promedio pierde menos que otro solo porque el saldo se acaba antes.",
    brief: (behind: string) => `${behind} acaban perdiendo`,
    sameCost: (cost: string, hundred: string) =>
      `La volatilidad no cambia el costo: ${cost} por cada ${hundred} apostados. Solo cambia cómo llega.`,
    cost: (cost: string, hundred: string) => `En promedio cuesta ${cost} por cada ${hundred} apostados.`,
    lasts: (who: string, spins: string, time: string) =>
      `A ${who} el saldo no le dura más de ${spins} giros (${time})`,
    who: { 50: "la mitad de la gente", 25: "1 de cada 4", 10: "1 de cada 10" },
    atVolatility: (sentence: string, volatility: string) => `${sentence} con ${volatility}.`,
    pace: (perHour: string) => `Se cuentan ${perHour} giros por hora.`,
    outlasts: "Para ver cuánto más dura, sube los giros.",
    rows: {
      broke: "Sin saldo",
      ahead: "Acaban ganando",
      lasts: "Giros que suele durar",
      losingHits: "«Premios» menores que la apuesta",
      noPrize: "Giros seguidos sin premio: lo normal",
      noGain: "Giros seguidos sin ganar más que la apuesta",
      rarest: "RTP que solo llega con premios de 1 vez cada mil giros",
      withoutRarest: "RTP que queda sin ellos",
      deviation: "Cuánto varía un giro (desviación, en apuestas)",
    },
    allSpins: (spins: string) => `${spins} o más`,
    typical: "Es una tragamonedas típica con esas cifras, no tu juego: los estudios no publican sus premios.",
    outOfReach: (volatility: string, asked: string, reached: string) =>
      `${volatility}: estas cifras no permiten una desviación de ${asked}. Se usa la más cercana, ${reached}.`,
    chart: {
      title: "Dónde está el RTP, por premio (veces la apuesta)",
      reading: (size: string, points: string) => `Premios de ${size}: ${points}`,
    },
  },
  {
    title: "A slot's volatility",
    lead: "How long your balance lasts, from the figures on its help screen.",
    name: "Typical slot",
    example: "See an example",
    toBonus: "Playing with a bonus? See what it asks",
    where: "Open the game's help, with its “i” or “?” button. Only the RTP is needed.",
    fields: {
      rtp: "RTP (%)",
      hit: "Hit frequency",
      top: "Top prize (×)",
      volatility: "Volatility",
      stake: "Stake",
      bets: "Spins",
      balance: "Your balance",
    },
    help: {
      rtp: "“Theoretical return to player”, mostly on the last page.",
      hit: (usual) => `On the studio's site, as a % or “1 in 4”. Without it, ${usual}.`,
      top: (usual) => `“Max win”, in times the stake. Without it, ${usual}.`,
      volatility:
        "A word or some bolts, on the opening screen. For 4 or 5 bolts, “High”. If it is between two words, “Not sure”.",
    },
    volatilities: { low: "Low", medium: "Medium", high: "High", extreme: "Very high" },
    unknown: "Not sure",
    oneIn: (spins) => `1 in ${spins}`,
    figures: (rtp, hit, top) => `RTP ${rtp} · pays on ${hit} · up to ${top}`,
    volatility: (word) => `${word} volatility`,
    deviation: (deviation) => `A deviation of ${deviation}`,
    headline: (play, broke, ahead) => `${play}, ${broke} run out of money and ${ahead} end ahead`,
    headlineWithoutBalance: (play, behind, ahead) => `${play}, ${behind} end behind and ${ahead} ahead`,
    play: (spins, stake, balance) =>
      `In ${spins} ${spins === "1" ? "spin" : "spins"} of ${stake}${balance ? ` with ${balance}` : ""}`,
    byVolatility: (sentence) => `${sentence}, depending on the volatility.`,
    ranOut: "One average is smaller than another only because the money runs out sooner.",
    brief: (behind) => `${behind} end behind`,
    sameCost: (cost, hundred) =>
      `Volatility does not change the cost: ${cost} for every ${hundred} staked. It only changes how that comes.`,
    cost: (cost, hundred) => `On average it costs ${cost} for every ${hundred} staked.`,
    lasts: (who, spins, time) => `For ${who} the balance lasts no more than ${spins} spins (${time})`,
    who: { 50: "half of all players", 25: "1 in 4", 10: "1 in 10" },
    atVolatility: (sentence, volatility) => `${sentence} at ${volatility}.`,
    pace: (perHour) => `That is at ${perHour} spins an hour.`,
    outlasts: "To see how much longer it lasts, raise the spins.",
    rows: {
      broke: "Run out",
      ahead: "End ahead",
      lasts: "Spins that it tends to last",
      losingHits: "“Wins” that are less than the stake",
      noPrize: "A normal run of spins with no prize",
      noGain: "A normal run that pays no more than the stake",
      rarest: "RTP that comes only in prizes of once in a thousand spins",
      withoutRarest: "RTP that is left without them",
      deviation: "How much a spin varies (deviation, in stakes)",
    },
    allSpins: (spins) => `${spins} or more`,
    typical:
      "This is a typical slot with those figures, not your title: studios do not publish their prizes.",
    outOfReach: (volatility, asked, reached) =>
      `${volatility}: these figures do not allow a deviation of ${asked}. The nearest is used, ${reached}.`,
    chart: {
      title: "Where the RTP lies, by prize (times the stake)",
      reading: (size, points) => `Prizes of ${size}: ${points}`,
    },
  },
);
