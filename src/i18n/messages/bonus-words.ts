import { bilingual } from "../bilingual.ts";

/** A bonus's terms and their answer. Nothing here says that one is worth taking. */
export const bonusWords = bilingual(
  {
    title: "Lo que exige un bono",
    lead: "Copia sus condiciones y mira cuántos llegan a retirar.",
    example: "Ver un ejemplo: «100 % hasta $100, 35 veces depósito y bono»",
    toSlots: "Sin bono: cuánto dura un saldo en una tragamonedas",
    fields: {
      deposit: "Tu depósito",
      kind: "El bono es",
      match: "Porcentaje (%)",
      upTo: "Hasta (opcional)",
      amount: "Cantidad del bono",
      times: "Rollover (veces)",
      basis: "Qué hay que apostar esas veces",
      stake: "Tu apuesta por giro",
      cap: "Retiro máximo",
      contribution: "Cuánto cuenta el juego (%)",
      sticky: "El bono no se puede retirar, solo lo ganado con él («sticky»)",
    },
    kinds: { match: "Un % del depósito", amount: "Una cantidad" },
    bases: { bonus: "Solo el bono", both: "Depósito y bono" },
    help: {
      deposit: "0 si es un bono sin depósito.",
      times: "«Requisito de apuesta», como 35x.",
      cap: "Todo lo que podrías retirar, en dinero o como «10x el depósito». Vacío si no hay.",
      contribution: "«Contribución». Vacío es 100 %.",
    },
    smallPrint: "Retiro máximo y otra letra pequeña",
    game: (name: string) => `Dónde lo juegas: ${name}`,
    plan: {
      terms: (deposit: string, amount: string, times: string) =>
        `Depósito de ${deposit} y bono de ${amount}, ${times} veces`,
      bases: { bonus: "el bono", both: "los dos" },
      cap: (cap: string) => `retiro máximo ${cap}`,
      sticky: "bono no retirable",
      contribution: (share: string) => `cuenta el ${share}`,
    },
    headline: (lose: string, wager: string, time: string) =>
      `${lose} Exige apostar ${wager}: ${time} de juego.`,
    loseDeposit: (share: string, deposit: string) => `${share} pierden su depósito de ${deposit}`,
    loseBonus: (share: string) => `${share} pierden el bono`,
    beforeWithdrawing: " antes de poder retirar",
    takeNothing: " y no retiran nada",
    losePart: (share: string, losesAll: string) =>
      `${share} acaban con menos de lo que depositaron; ${losesAll}`,
    pace: (bets: string, stake: string, perHour: string) =>
      `Son ${bets} de ${stake}, a ${perHour} por hora: el ritmo de una tragamonedas.`,
    wager: (working: string) => `Lo exigido sale de ${working}.`,
    noCap:
      "Se calcula sin retiro máximo. Muchos bonos lo tienen, y entonces el resultado es peor: si el tuyo lo tiene, añádelo.",
    takeOut: (sum: string) => `Quienes llegan al final suelen retirar ${sum}`,
    aheadOfDeposit: (share: string) => `${share} retiran más de lo que depositaron`,
    aheadOfNothing: (share: string) => `${share} retiran algo`,
    average: (average: string, ahead: string) => `El resultado promedio es de ${average}, y ${ahead}.`,
    luckyAverage: (average: string, ahead: string) =>
      `El resultado promedio es de ${average}, pero no es lo que recibe cada uno: ${ahead}.`,
    fromTheBonus:
      "Un promedio positivo viene del bono, no del juego. Muchos bonos se anulan si pasas de su apuesta máxima.",
    rows: {
      lose: "No retiran nada",
      withdrawal: "Quien termina suele retirar",
      ahead: "Retiran más que su depósito",
      anything: "Retiran algo",
      average: "Resultado promedio",
    },
    assumes:
      "Esto supone que paras en cuanto puedes retirar, y que cumples todo lo demás: el plazo, la apuesta máxima y los juegos permitidos.",
  },
  {
    title: "What a bonus asks",
    lead: "Copy its terms, and see how many ever get to withdraw.",
    example: "See an example: “100% up to $100, 35 times deposit and bonus”",
    toSlots: "With no bonus: how long a balance lasts on a slot",
    fields: {
      deposit: "Your deposit",
      kind: "The bonus is",
      match: "Percentage (%)",
      upTo: "Up to (optional)",
      amount: "Bonus amount",
      times: "Wagering (times)",
      basis: "What must be staked that many times",
      stake: "Your stake per spin",
      cap: "Maximum withdrawal",
      contribution: "How much the game counts (%)",
      sticky: "The bonus cannot be withdrawn, only what is won with it (“sticky”)",
    },
    kinds: { match: "A % of the deposit", amount: "A sum" },
    bases: { bonus: "The bonus only", both: "Deposit and bonus" },
    help: {
      deposit: "0 for a no-deposit bonus.",
      times: "“Rollover”, such as 35x.",
      cap: "All that you could withdraw, in money or as “10x the deposit”. Blank if none.",
      contribution: "“Contribution”. Blank is 100%.",
    },
    smallPrint: "Maximum withdrawal and other small print",
    game: (name) => `What you play it on: ${name}`,
    plan: {
      terms: (deposit, amount, times) => `A deposit of ${deposit} and a bonus of ${amount}, ${times} times`,
      bases: { bonus: "the bonus", both: "both" },
      cap: (cap) => `at most ${cap} withdrawn`,
      sticky: "sticky",
      contribution: (share) => `${share} counts`,
    },
    headline: (lose, wager, time) => `${lose} It asks you to stake ${wager}: ${time} of play.`,
    loseDeposit: (share, deposit) => `${share} lose their deposit of ${deposit}`,
    loseBonus: (share) => `${share} lose the bonus`,
    beforeWithdrawing: " before they may withdraw",
    takeNothing: " and withdraw nothing",
    losePart: (share, losesAll) => `${share} end with less than they deposited; ${losesAll}`,
    pace: (bets, stake, perHour) => `That is ${bets} of ${stake}, at ${perHour} an hour, the pace of a slot.`,
    wager: (working) => `The wager is ${working}.`,
    noCap:
      "This is with no maximum withdrawal. Many bonuses have one, and then the result is worse: if yours does, add it.",
    takeOut: (sum) => `Those who finish typically take out ${sum}`,
    aheadOfDeposit: (share) => `${share} take out more than they deposited`,
    aheadOfNothing: (share) => `${share} take out anything`,
    average: (average, ahead) => `The average result is ${average}, and ${ahead}.`,
    luckyAverage: (average, ahead) =>
      `The average result is ${average}, but that is not what each one gets: ${ahead}.`,
    fromTheBonus:
      "A positive average comes from the bonus, not from the game. Many bonuses are void if you go over their largest stake.",
    rows: {
      lose: "Withdraw nothing",
      withdrawal: "Those who finish typically take out",
      ahead: "Take out more than their deposit",
      anything: "Take out anything",
      average: "Average result",
    },
    assumes:
      "This assumes that you stop as soon as you may withdraw, and keep every other term: the time limit, the largest stake and the games allowed.",
  },
);
