import type { Check, Reason } from "../check.ts";
import type { RepairedSeed, UnmatchedSeed } from "../checks/find-seeds.ts";
import type { Verdicts } from "../checks/verdicts.ts";
import type { CurrencyReport } from "../figures/currencies.ts";
import type { Owed } from "../figures/owed.ts";
import { owedOn } from "../figures/owed.ts";
import { BET_FILTERS } from "../figures/query.ts";
import type { Bet, Pair } from "../history/bet.ts";
import type { BetHistory, Intake } from "../history/bet-history.ts";
import type { MissingStretch } from "../history/missing-days.ts";
import type { Kind } from "../reading/read-record.ts";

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
  readonly serverSeed: string | undefined;
  readonly times: Span | undefined;
  readonly nonces: Span | undefined;
  /** Nonces within that span that no bet in these files has. Real archives have such gaps. */
  readonly absent: number;
}

export interface AuditReport extends Counts, Intake {
  /** Bets with a mismatch, a conflict or a reused nonce. */
  readonly findings: number;
  readonly doubts: number;
  readonly conflicts: number;
  /** Bets that share their nonce with another. */
  readonly reusedNonces: number;
  readonly reasons: readonly { reason: Reason; outcomes: number; payouts: number }[];
  readonly games: readonly (Counts & { game: Kind })[];
  readonly pairs: readonly PairReport[];
  readonly currencies: readonly CurrencyReport[];
  readonly strays: readonly UnmatchedSeed[];
  readonly repairedSeeds: readonly RepairedSeed[];
  readonly owed: Owed;
  readonly missingDays: readonly MissingStretch[];
  /** Games read by a guessed shape, most of whose checked records disagree. */
  readonly misread: readonly Kind[];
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

function count(counts: Counts, outcome: Check, payout: Check): Counts {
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

function reportPair(pair: Pair, verdicts: Verdicts): PairReport {
  const { bets, hash, clientSeed, committed } = pair;
  const used = bets.map((bet) => bet.nonce).filter((nonce) => nonce !== undefined);
  const nonces = spanOf(used);
  const distinct = Float64Array.from(used)
    .sort()
    .filter((nonce, index, all) => nonce !== all[index - 1]).length;
  return {
    ...{ hash, clientSeed, serverSeed: verdicts.seedOf(pair), committed },
    ...bets.reduce((counts, bet) => count(counts, verdicts.outcomeOf(bet), bet.payout), noBets()),
    times: spanOf(bets.map((bet) => bet.time).filter((time) => time !== undefined)),
    nonces,
    absent: nonces ? nonces[1] - nonces[0] + 1 - distinct : 0,
  };
}

function countBets(
  bets: readonly Bet[],
  verdicts: Verdicts,
): Counts &
  Pick<AuditReport, "findings" | "doubts" | "conflicts" | "reusedNonces" | "reasons" | "games" | "misread"> {
  const totals = { ...noBets(), findings: 0, doubts: 0, conflicts: 0, reusedNonces: 0 };
  const games = new Map<Kind, Counts>();
  const reasons = new Map<Reason, { outcomes: number; payouts: number }>();

  /** Records in doubt, less those that agree. */
  const guesses = new Map<Kind, number>();

  function countGuess(bet: Bet): void {
    const agrees = verdicts.outcomeOf(bet).verdict === "match" || bet.payout.verdict === "match";
    const against = BET_FILTERS.doubts(bet, verdicts) ? 1 : -Number(agrees);
    guesses.set(bet.decoding.kind, (guesses.get(bet.decoding.kind) ?? 0) + against);
  }

  function countReason(reason: Reason, of: "outcomes" | "payouts"): void {
    const counts = reasons.get(reason) ?? { outcomes: 0, payouts: 0 };
    counts[of]++;
    reasons.set(reason, counts);
  }

  for (const bet of bets) {
    const outcome = verdicts.outcomeOf(bet);
    count(totals, outcome, bet.payout);
    games.set(bet.decoding.kind, count(games.get(bet.decoding.kind) ?? noBets(), outcome, bet.payout));
    if (outcome.verdict === "unchecked") countReason(outcome.reason, "outcomes");
    if (bet.payout.verdict === "unchecked") countReason(bet.payout.reason, "payouts");
    if (BET_FILTERS.findings(bet, verdicts)) totals.findings++;
    if (BET_FILTERS.doubts(bet, verdicts)) totals.doubts++;
    if ("decoder" in bet.decoding && bet.decoding.decoder.guessed) countGuess(bet);
    if (bet.versions) totals.conflicts++;
    if (verdicts.sameNonceAs(bet)) totals.reusedNonces++;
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

export function reportOn(
  history: BetHistory,
  verdicts: Verdicts,
  currencies: readonly CurrencyReport[],
  missingDays: readonly MissingStretch[],
): AuditReport {
  return {
    ...countBets(history.bets, verdicts),
    ...history.intake,
    pairs: history.pairs.map((pair) => reportPair(pair, verdicts)).sort((a, b) => b.total - a.total),
    currencies,
    strays: verdicts.unmatched,
    repairedSeeds: verdicts.repaired,
    owed: owedOn(history.bets, verdicts),
    missingDays,
  };
}
