import type { Shown } from "../check.ts";
import { isClose, PAYOUT_TOLERANCE, unchecked } from "../check.ts";
import type { Bet } from "./bet.ts";

function contentsOf({
  time,
  currency,
  amount,
  paid,
  multiplier,
  nonce,
  pair,
  standing,
  decoding,
}: Bet): string {
  const state = "state" in decoding ? decoding.state : decoding.obstacle;
  return JSON.stringify([
    time,
    currency,
    amount,
    paid,
    multiplier,
    nonce,
    pair?.hash,
    pair?.clientSeed,
    standing,
    decoding.kind,
    state,
  ]);
}

function recordedIn({ decoding }: Bet): Shown | undefined {
  return "decoder" in decoding ? decoding.decoder.outcome?.recorded(decoding.state) : undefined;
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

/** A bet that was still open says nothing of how it ended, so it contradicts no other record of its seeds. */
function isSnapshot(a: Bet, b: Bet): boolean {
  return (a.standing === "open" || b.standing === "open") && (!a.pair || !b.pair || a.pair === b.pair);
}

/** The archive's own record is the best, then a copy that names its seeds. A bet that was still open comes last. */
function fullness({ standing, copied, pair, decoding }: Bet): number {
  if (standing === "open") return -1;
  return copied ? 2 * Number(pair !== undefined) + Number("decoder" in decoding) : 4;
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
      return;
    }
    const isCopy = (bet.copied || first.copied) && isSameBet(first, bet);
    // Some records lack the value in dollars.
    const value = first.amount === bet.amount ? (first.value ?? bet.value) : undefined;
    if (isCopy || isSnapshot(first, bet)) this.#merge(first, bet);
    else this.#compare(first, bet);
    if (first.value === undefined) Object.assign(first, { value });
  }

  #merge(first: Bet, bet: Bet): void {
    this.repeats++;
    if (first.versions || fullness(bet) <= fullness(first)) return;
    if (!first.pair) bet.pair?.bets.push(first);
    Object.assign(first, bet, { place: first.place, pair: first.pair ?? bet.pair });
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
    first.payout = bet.payout = unchecked("conflict");
  }
}
