import type { Bet, Pair } from "./bet.ts";
import type { Reason } from "./check.ts";
import type { FileReport } from "./files/file-report.ts";
import type { Stray } from "./find-seeds.ts";
import type { CurrencyReport } from "./money.ts";
import { BET_FILTERS } from "./query.ts";
import type { Kind } from "./read-record.ts";

/** Bets by the verdict on their outcome, and on their payout. */
export interface Counts {
  total: number;
  verified: number;
  mismatch: number;
  unchecked: number;
  payoutMatch: number;
  payoutMismatch: number;
  payoutUnchecked: number;
}

export interface PairReport extends Counts, Omit<Pair, "bets"> {
  readonly times: Span | undefined;
  readonly nonces: Span | undefined;
  /** Nonces within that span that no bet in these files has. Real archives have such gaps. */
  readonly absent: number;
}

export interface AuditReport extends Counts {
  /** Bets with a mismatch, a conflict or a reused nonce. */
  readonly findings: number;
  readonly doubts: number;
  readonly conflicts: number;
  /** Bets that share their nonce with another. */
  readonly reusedNonces: number;
  /** Records that repeat a bet exactly, and were counted once. */
  readonly repeats: number;
  readonly reasons: readonly { reason: Reason; outcomes: number; payouts: number }[];
  readonly games: readonly (Counts & { game: Kind })[];
  readonly pairs: readonly PairReport[];
  readonly currencies: readonly CurrencyReport[];
  readonly files: readonly FileReport[];
  readonly strays: readonly Stray[];
  /** Games read by a guessed shape, most of whose checked records disagree. */
  readonly misread: readonly Kind[];
  readonly samples: readonly Sample[];
}

/** One state of a shape that could not be read, as JSON with no id or address. */
export interface Sample {
  readonly game: Kind;
  readonly state: string;
}

type Span = readonly [first: number, last: number];

function noBets(): Counts {
  return {
    total: 0,
    verified: 0,
    mismatch: 0,
    unchecked: 0,
    payoutMatch: 0,
    payoutMismatch: 0,
    payoutUnchecked: 0,
  };
}

function count(counts: Counts, { outcome, payout }: Bet): Counts {
  counts.total++;
  if (outcome.verdict === "match") counts.verified++;
  else if (outcome.verdict === "mismatch") counts.mismatch++;
  else counts.unchecked++;
  if (payout.verdict === "match") counts.payoutMatch++;
  else if (payout.verdict === "mismatch") counts.payoutMismatch++;
  else counts.payoutUnchecked++;
  return counts;
}

function spanOf(values: readonly number[]): Span | undefined {
  if (values.length === 0) return undefined;
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

/** `bets` are in order of nonce. */
export function reportPair({ bets, ...pair }: Pair): PairReport {
  const used = bets.map((bet) => bet.nonce).filter((nonce) => nonce !== undefined);
  const nonces = spanOf(used);
  const distinct = used.filter((nonce, index) => nonce !== used[index - 1]).length;
  return {
    ...pair,
    ...bets.reduce(count, noBets()),
    times: spanOf(bets.map((bet) => bet.time).filter((time) => time !== undefined)),
    nonces,
    absent: nonces ? nonces[1] - nonces[0] + 1 - distinct : 0,
  };
}

export function countBets(
  bets: readonly Bet[],
): Counts &
  Pick<AuditReport, "findings" | "doubts" | "conflicts" | "reusedNonces" | "reasons" | "games" | "misread"> {
  const totals = { ...noBets(), findings: 0, doubts: 0, conflicts: 0, reusedNonces: 0 };
  const games = new Map<Kind, Counts>();
  const reasons = new Map<Reason, { outcomes: number; payouts: number }>();

  /** Records in doubt, less those that agree. */
  const guesses = new Map<Kind, number>();

  function countGuess(bet: Bet): void {
    const agrees = bet.outcome.verdict === "match" || bet.payout.verdict === "match";
    const against = BET_FILTERS.doubts(bet) ? 1 : -Number(agrees);
    guesses.set(bet.play.kind, (guesses.get(bet.play.kind) ?? 0) + against);
  }

  function countReason(reason: Reason, of: "outcomes" | "payouts"): void {
    const counts = reasons.get(reason) ?? { outcomes: 0, payouts: 0 };
    counts[of]++;
    reasons.set(reason, counts);
  }

  for (const bet of bets) {
    count(totals, bet);
    games.set(bet.play.kind, count(games.get(bet.play.kind) ?? noBets(), bet));
    if (bet.outcome.verdict === "unchecked") countReason(bet.outcome.reason, "outcomes");
    if (bet.payout.verdict === "unchecked") countReason(bet.payout.reason, "payouts");
    if (BET_FILTERS.findings(bet)) totals.findings++;
    if (BET_FILTERS.doubts(bet)) totals.doubts++;
    if ("rule" in bet.play && bet.play.rule.guessed) countGuess(bet);
    if (bet.versions) totals.conflicts++;
    if (bet.sameNonce) totals.reusedNonces++;
  }
  return {
    ...totals,
    misread: [...guesses].filter(([, against]) => against > 0).map(([game]) => game),
    reasons: Array.from(reasons, ([reason, counts]) => ({ reason, ...counts })).sort(
      (a, b) => b.outcomes - a.outcomes,
    ),
    games: Array.from(games, ([game, counts]) => ({ game, ...counts })).sort((a, b) => b.total - a.total),
  };
}
