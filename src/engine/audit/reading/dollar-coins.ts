/** Currencies that are worth a dollar, so that a sum in one needs no rate. */
export const DOLLAR_COINS: ReadonlySet<string | undefined> = new Set(["usd", "usdt", "usdc", "dai", "busd"]);
