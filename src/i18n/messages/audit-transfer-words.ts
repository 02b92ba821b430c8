import { bilingual } from "../bilingual.ts";

/** Deposits and withdrawals. */
export const transferWords = bilingual(
  {
    title: "Depósitos y retiros",
    question: "¿Cuánto metí y saqué?",
    both: (deposited: string, withdrawn: string) => `Depositaste ${deposited} y retiraste ${withdrawn}.`,
    lessOut: (difference: string) => `Salieron ${difference} menos de lo que entró.`,
    moreOut: (difference: string) => `Salieron ${difference} más de lo que entró.`,
    depositsOnly: (deposited: string) => `Depositaste ${deposited}.`,
    withdrawalsOnly: (withdrawn: string) => `Retiraste ${withdrawn}.`,
    missing: { deposits: "Falta el archivo de depósitos.", withdrawals: "Falta el archivo de retiros." },
    addBets: "Para saber cuánto costaron tus apuestas y si fueron limpias, añade también sus archivos.",
    withoutUnpriced: (count: number, written: string) =>
      `Eso, sin contar ${count === 1 ? "un movimiento" : `${written} movimientos`} sin precio en dólares.`,
    noTotal: "No se puede dar un total.",
    overlap:
      "Dos archivos parecen repetir movimientos con otra hora o con otros decimales. Deja solo los originales.",
    incomplete: "Hay archivos o filas sin leer.",
    counts: (deposits: string, withdrawals: string) => `Depósitos: ${deposits}. Retiros: ${withdrawals}.`,
    pricing:
      "Una moneda que no es un dólar toma el precio de tu apuesta más cercana en ella, a 7 días como mucho. Si no la hay, queda solo en su moneda.",
    notTheNet:
      "No tiene por qué coincidir con el resultado de las apuestas. En medio están los bonos, las propinas, el saldo que queda y el precio de las monedas.",
    unfiltered: "El filtro no se les aplica.",
    columns: ["Moneda", "Depositado", "Retirado", "Sin precio"],
  },
  {
    title: "Deposits and withdrawals",
    question: "What went in and out?",
    both: (deposited, withdrawn) => `You put in ${deposited} and took out ${withdrawn}.`,
    lessOut: (difference) => `That is ${difference} less than went in.`,
    moreOut: (difference) => `That is ${difference} more than went in.`,
    depositsOnly: (deposited) => `You put in ${deposited}.`,
    withdrawalsOnly: (withdrawn) => `You took out ${withdrawn}.`,
    missing: {
      deposits: "The file of deposits is missing.",
      withdrawals: "The file of withdrawals is missing.",
    },
    addBets: "To learn what your bets cost and whether they were fair, add their files too.",
    withoutUnpriced: (count, written) =>
      `That leaves out ${count === 1 ? "one transfer" : `${written} transfers`} with no price in dollars.`,
    noTotal: "No total can be given.",
    overlap:
      "Two files seem to overlap, with the same transfers at other times or decimals. Keep only the originals.",
    incomplete: "Some files or rows were not read.",
    counts: (deposits, withdrawals) => `Deposits: ${deposits}. Withdrawals: ${withdrawals}.`,
    pricing:
      "A coin that is not a dollar takes its price from your nearest bet in it, within 7 days. With no such bet, it stays in its own coin.",
    notTheNet:
      "This need not equal the result of your bets: bonuses, tips, the balance left and the coins' prices lie between them.",
    unfiltered: "The filter does not apply to them.",
    columns: ["Coin", "Put in", "Taken out", "No price"],
  },
);
