import { expectedReturn } from "../model/prizes.ts";
import type { Bet } from "./bet.ts";
import type { Fields, Play } from "./read-record.ts";
import type { RecordedPlay } from "./settle-record.ts";
import { optionsIn } from "./settle-record.ts";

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

/** By the play's own prizes, else the game's stated RTP, else the house edge that the record names. */
export function expectedReturnOf(
  play: Play,
  settled: RecordedPlay | undefined,
  { amount, expectedAmount }: Fields,
): number | undefined {
  if (amount === undefined) return undefined;
  if ("obstacle" in play) return expectedAmount === undefined ? undefined : amount - expectedAmount;
  const { game } = play.rule;
  const prizes = settled && game.prizes?.(settled.choices, settled.options);
  if (prizes) return amount * expectedReturn(prizes);
  const { low, high } = game.rtp(optionsIn(play));
  return (amount * (low + high)) / 2;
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
    if (!bet.currency || bet.amount === undefined || bet.paid === undefined || !bet.settled || bet.versions)
      continue;
    const list = byCurrency.get(bet.currency);
    if (list) list.push(bet);
    else byCurrency.set(bet.currency, [bet]);
  }
  return Array.from(byCurrency, ([currency, list]) => reportCurrency(currency, list)).sort(
    (a, b) => b.bets - a.bets,
  );
}
