import type { Bet } from "../history/bet.ts";

const CURVE_POINTS = 200;

/** The running result after `bets` bets. */
export interface CurvePoint {
  readonly bets: number;
  readonly actual: number;
  readonly expected: number;
}

export interface CurrencyReport {
  readonly currency: string;
  readonly bets: number;
  readonly staked: number;
  readonly returned: number;
  /** Undefined where nothing was staked. */
  readonly rtp: number | undefined;
  /** Undefined, with no curve, unless the RTP of every bet is known. */
  readonly expectedRtp: number | undefined;
  readonly curve: readonly CurvePoint[];
}

function reportCurrency(currency: string, bets: readonly Bet[]): CurrencyReport {
  const every = Math.ceil(bets.length / CURVE_POINTS);
  const curve: CurvePoint[] = [{ bets: 0, actual: 0, expected: 0 }];
  let staked = 0;
  let returned = 0;
  let expected = 0;
  bets.forEach(({ amount = 0, paid = 0, expectedReturn }, index) => {
    staked += amount;
    returned += paid;
    expected += expectedReturn ?? 0;
    if ((index + 1) % every === 0 || index + 1 === bets.length) {
      curve.push({ bets: index + 1, actual: returned - staked, expected: expected - staked });
    }
  });
  const comparable = staked > 0 && bets.every((bet) => bet.expectedReturn !== undefined);
  return {
    currency,
    bets: bets.length,
    staked,
    returned,
    rtp: staked > 0 ? returned / staked : undefined,
    expectedRtp: comparable ? expected / staked : undefined,
    curve: comparable ? curve : [],
  };
}

/** Currencies are never mixed. `bets` are in order of time. */
export function reportMoney(bets: readonly Bet[]): CurrencyReport[] {
  const byCurrency = new Map<string, Bet[]>();
  for (const bet of bets) {
    if (
      !bet.currency ||
      bet.amount === undefined ||
      bet.paid === undefined ||
      bet.standing !== "settled" ||
      bet.versions
    )
      continue;
    const list = byCurrency.get(bet.currency);
    if (list) list.push(bet);
    else byCurrency.set(bet.currency, [bet]);
  }
  return Array.from(byCurrency, ([currency, list]) => reportCurrency(currency, list)).sort(
    (a, b) => b.bets - a.bets,
  );
}
