import { checkText, InputError } from "../../errors.ts";
import type { Check } from "../check.ts";
import type { Bet, Pair } from "../history/bet.ts";
import { isInConflict } from "../history/bet.ts";
import type { BetHistory } from "../history/bet-history.ts";
import { outcomeChecker, outcomeWithoutSeed } from "./check-outcome.ts";
import type { RepairedSeed, UnmatchedSeed } from "./find-seeds.ts";
import { findSeeds, MAX_SEED_TEXT } from "./find-seeds.ts";

interface PairVerdicts {
  readonly serverSeed: string | undefined;
  /** Each bet whose nonce another has used, with that other. */
  readonly sameNonce: ReadonlyMap<Bet, Bet>;
}

function reusedNonces({ bets }: Pair): Map<Bet, Bet> {
  const reused = new Map<Bet, Bet>();
  let before: Bet | undefined;
  for (const bet of inOrderOfNonce(bets)) {
    if (bet.nonce === undefined || bet.versions) continue;
    if (before?.nonce === bet.nonce) {
      reused.set(bet, before);
      if (!reused.has(before)) reused.set(before, bet);
    }
    before = bet;
  }
  return reused;
}

const inOrderOfNonce = (bets: readonly Bet[]): Bet[] =>
  bets.toSorted((a, b) => (a.nonce ?? -1) - (b.nonce ?? -1));

/** What one set of seeds says of a history, which it leaves as it is. A new one says nothing. */
export class Verdicts {
  #revision = -1;
  #unmatched: readonly UnmatchedSeed[] = [];
  #repaired: readonly RepairedSeed[] = [];
  readonly #pairs = new Map<Pair, PairVerdicts>();
  /** By the bet's `place`. Only the bets of a pair whose seed is known have one. */
  #outcomes: (Check | undefined)[] = [];

  /** A pair whose seed and bets are as they were in `earlier` is not checked again. */
  static of(history: BetHistory, seedText: string, earlier: Verdicts): Verdicts {
    if (checkText("seeds", seedText).length > MAX_SEED_TEXT)
      throw new InputError("seeds", "too-long", MAX_SEED_TEXT);
    const { seeds, strays, repaired } = findSeeds(seedText, history.pairs, history.carriedSeeds);
    const hasSameBets = earlier.#revision === history.revision;
    const verdicts = new Verdicts();
    verdicts.#revision = history.revision;
    verdicts.#unmatched = strays;
    verdicts.#repaired = repaired;
    verdicts.#outcomes = hasSameBets ? earlier.#outcomes.slice() : new Array(history.size).fill(undefined);
    for (const pair of history.pairs) {
      const known = hasSameBets ? earlier.#pairs.get(pair) : undefined;
      const serverSeed = seeds.get(pair.hash);
      verdicts.#pairs.set(pair, { serverSeed, sameNonce: known?.sameNonce ?? reusedNonces(pair) });
      if (serverSeed === known?.serverSeed) continue;
      const check =
        serverSeed === undefined ? undefined : outcomeChecker({ serverSeed, clientSeed: pair.clientSeed });
      for (const bet of check ? inOrderOfNonce(pair.bets) : pair.bets)
        verdicts.#outcomes[bet.place] = check?.(bet);
    }
    return verdicts;
  }

  /** What looked like a seed, and fits no bet. */
  get unmatched(): readonly UnmatchedSeed[] {
    return this.#unmatched;
  }

  get repaired(): readonly RepairedSeed[] {
    return this.#repaired;
  }

  seedOf(pair: Pair | undefined): string | undefined {
    return pair && this.#pairs.get(pair)?.serverSeed;
  }

  outcomeOf(bet: Bet): Check {
    if (isInConflict(bet)) return bet.payout;
    return this.#outcomes[bet.place] ?? outcomeWithoutSeed(bet);
  }

  /** Another bet that used this one's nonce. */
  sameNonceAs(bet: Bet): Bet | undefined {
    return bet.pair && this.#pairs.get(bet.pair)?.sameNonce.get(bet);
  }

  /** A seed that no hash promised beforehand proves nothing, however well the outcome follows from it. */
  isProven(bet: Bet): boolean {
    return this.outcomeOf(bet).verdict === "match" && bet.pair?.committed === true;
  }
}
