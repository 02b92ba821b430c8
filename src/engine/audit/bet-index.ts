import type { Bet } from "./bet.ts";
import type { Shown } from "./check.ts";
import { isClose, unchecked } from "./check.ts";
import { PAYOUT_TOLERANCE } from "./check-payout.ts";

function contentsOf({ time, currency, amount, paid, multiplier, nonce, pair, play }: Bet): string {
  const state = "state" in play ? play.state : play.obstacle;
  return JSON.stringify([
    time,
    currency,
    amount,
    paid,
    multiplier,
    nonce,
    pair?.hash,
    pair?.clientSeed,
    play.kind,
    state,
  ]);
}

function recordedIn({ play }: Bet): Shown | undefined {
  return "rule" in play ? play.rule.outcome?.recorded(play.state) : undefined;
}

/** A copy from the API or a bot lacks fields and has its own dates, so it can contradict only what both records say. */
function isSameBet(a: Bet, b: Bet): boolean {
  const same = <T>(of: (bet: Bet) => T | undefined): boolean => {
    const [first, second] = [of(a), of(b)];
    if (typeof first === "number" && typeof second === "number")
      return isClose(first, second, PAYOUT_TOLERANCE);
    return first === undefined || second === undefined || first === second;
  };
  return (
    same((bet) => bet.amount) &&
    same((bet) => bet.paid) &&
    same((bet) => bet.multiplier) &&
    same((bet) => bet.pair) &&
    same((bet) => bet.nonce?.toString()) &&
    same(recordedIn)
  );
}

/** The archive's own record is the best, then a copy that names its seeds. */
function fullness({ copied, pair, play }: Bet): number {
  return copied ? 2 * Number(pair !== undefined) + Number("rule" in play) : 4;
}

/** The order played. The id settles the last ties, so that the order of the files changes no figure. */
function byTime(a: Bet, b: Bet): number {
  return (a.time ?? 0) - (b.time ?? 0) || (a.nonce ?? 0) - (b.nonce ?? 0) || (a.id < b.id ? -1 : 1);
}

/** Every bet once, however often its record comes. */
export class BetIndex {
  /** Records that repeat a bet, and were counted once. */
  repeats = 0;
  readonly #bets: Bet[] = [];
  readonly #byId = new Map<string, Bet>();
  /** The contents seen under each id that has several. */
  readonly #conflicts = new Map<string, Set<string>>();
  #inOrder = true;

  get size(): number {
    return this.#bets.length;
  }

  get inOrder(): readonly Bet[] {
    if (!this.#inOrder) this.#bets.sort(byTime);
    this.#inOrder = true;
    return this.#bets;
  }

  add(bet: Bet): void {
    this.#inOrder = false;
    const first = this.#byId.get(bet.id);
    if (!first) {
      this.#byId.set(bet.id, bet);
      this.#bets.push(bet);
      bet.pair?.bets.push(bet);
    } else if ((bet.copied || first.copied) && isSameBet(first, bet)) this.#merge(first, bet);
    else this.#compare(first, bet);
  }

  #merge(first: Bet, bet: Bet): void {
    this.repeats++;
    if (first.versions || fullness(bet) <= fullness(first)) return;
    if (!first.pair) bet.pair?.bets.push(first);
    Object.assign(first, bet, { pair: first.pair ?? bet.pair });
  }

  #compare(first: Bet, bet: Bet): void {
    const seen = this.#conflicts.get(bet.id) ?? new Set([contentsOf(first)]);
    const contents = contentsOf(bet);
    if (seen.has(contents)) {
      this.repeats++;
      return;
    }
    this.#conflicts.set(bet.id, seen.add(contents));
    // Neither version is taken for the true one, so the order of the files cannot change a verdict.
    first.versions ??= [];
    first.versions.push(bet);
    first.outcome = first.payout = bet.outcome = bet.payout = unchecked("conflict");
  }
}
