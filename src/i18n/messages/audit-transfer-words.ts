import { bilingual } from "../bilingual.ts";

/** Deposits and withdrawals. */
export const transferWords = bilingual(
  {
    title: "Depósitos y retiros",
    both: (deposited: string, withdrawn: string) => `Depositaste ${deposited} y retiraste ${withdrawn}`,
    lessOut: (difference: string) => `${difference} menos de lo que entró`,
    moreOut: (difference: string) => `${difference} más de lo que entró`,
    depositsOnly: (deposited: string) => `Depositaste ${deposited}`,
    withdrawalsOnly: (withdrawn: string) => `Retiraste ${withdrawn}`,
    missing: { deposits: "falta el archivo de depósitos", withdrawals: "falta el archivo de retiros" },
    addBets: "Para saber cuánto costaron tus apuestas y si fueron limpias, añade también sus archivos.",
    withoutUnpriced: (count: number, written: string) =>
      `sin contar ${count === 1 ? "un movimiento" : `${written} movimientos`} sin precio en dólares`,
    incomplete: "hay archivos o filas sin leer",
    counts: (deposits: string, withdrawals: string) => `Depósitos: ${deposits}. Retiros: ${withdrawals}.`,
    pricing:
      "Una moneda que no es un dólar toma el precio de tu apuesta más cercana en ella, a 7 días como mucho; si no la hay, queda solo en su moneda.",
    notTheNet:
      "No tiene por qué coincidir con el resultado de las apuestas: en medio están los bonos, las propinas, el saldo que queda y el precio de las monedas.",
    unfiltered: "El filtro no se les aplica.",
    columns: ["Moneda", "Depositado", "Retirado", "Sin precio"],
    coin: (coin: string, deposited: string, withdrawn: string) =>
      `${coin}: ${deposited} depositados, ${withdrawn} retirados`,
  },
  {
    title: "Deposits and withdrawals",
    both: (deposited, withdrawn) => `You put in ${deposited} and took out ${withdrawn}`,
    lessOut: (difference) => `which is ${difference} less than went in`,
    moreOut: (difference) => `which is ${difference} more than went in`,
    depositsOnly: (deposited) => `You put in ${deposited}`,
    withdrawalsOnly: (withdrawn) => `You took out ${withdrawn}`,
    missing: {
      deposits: "the file of deposits is missing",
      withdrawals: "the file of withdrawals is missing",
    },
    addBets: "To learn what your bets cost and whether they were fair, add their files too.",
    withoutUnpriced: (count, written) =>
      `not counting ${count === 1 ? "one transfer" : `${written} transfers`} with no price in dollars`,
    incomplete: "some files or rows were not read",
    counts: (deposits, withdrawals) => `Deposits: ${deposits}. Withdrawals: ${withdrawals}.`,
    pricing:
      "A coin that is not a dollar takes its price from your nearest bet in it, within 7 days; with no such bet, it stays in its own coin.",
    notTheNet:
      "This need not equal the result of your bets: bonuses, tips, the balance left and the coins' prices lie between them.",
    unfiltered: "The filter does not apply to them.",
    columns: ["Coin", "Put in", "Taken out", "No price"],
    coin: (coin, deposited, withdrawn) => `${coin}: ${deposited} put in, ${withdrawn} taken out`,
  },
);
