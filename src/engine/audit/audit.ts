import { InputError } from "../errors.ts";
import { isHash } from "../fairness/inputs.ts";
import type { Luck } from "../luck/luck.ts";
import { measureLuck } from "../luck/luck.ts";
import type { Rigging } from "../luck/rigging.ts";
import { testForRigging } from "../luck/rigging.ts";
import { TrialBook } from "../luck/trial-book.ts";
import type { Bet, Pair } from "./bet.ts";
import { unchecked } from "./check.ts";
import { checkOutcomes, outcomeWithoutSeed } from "./check-outcome.ts";
import { checkPayout } from "./check-payout.ts";
import type { Dollars } from "./dollars.ts";
import { reportDollars, whyLeftOut } from "./dollars.ts";
import { expectationsOf } from "./expectations.ts";
import { findSeeds, MAX_SEED_TEXT } from "./find-seeds.ts";
import { type CurrencyReport, reportMoney } from "./money.ts";
import type { BetQuery } from "./query.ts";
import { selectBets } from "./query.ts";
import { type FileProblem, type FileReport, parseArchive } from "./read-archive.ts";
import { type Fields, type Play, readRecord } from "./read-record.ts";
import { type AuditReport, countBets, reportPair } from "./report.ts";
import { type BetRow, rowOf } from "./rows.ts";
import { settleRecord } from "./settle-record.ts";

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

function standingOf({ active, status }: Fields): Bet["standing"] {
  if (status?.startsWith("rejected")) return "rejected";
  return active ? "open" : "settled";
}

/** The order played. The id settles the last ties, so that the order of the files changes no figure. */
function byTime(a: Bet, b: Bet): number {
  return (a.time ?? 0) - (b.time ?? 0) || (a.nonce ?? 0) - (b.nonce ?? 0) || (a.id < b.id ? -1 : 1);
}

/** Puts a pair's bets in order of nonce, and links those that share one. */
function markReusedNonces({ bets }: Pair): void {
  bets.sort((a, b) => (a.nonce ?? -1) - (b.nonce ?? -1));
  let before: Bet | undefined;
  for (const bet of bets) {
    bet.sameNonce = undefined;
    if (bet.nonce === undefined || bet.versions) continue;
    if (before?.nonce === bet.nonce) {
      bet.sameNonce = before;
      before.sameNonce ??= bet;
    }
    before = bet;
  }
}

/** Archive files in, verdicts out. Each file is parsed once; seeds may come and go afterwards. */
export class Audit {
  readonly #files: FileReport[] = [];
  readonly #bets: Bet[] = [];
  readonly #byId = new Map<string, Bet>();
  readonly #pairs = new Map<string, Pair>();
  #lastPair: Pair | undefined;
  #repeats = 0;
  readonly #trials = new TrialBook();
  #inOrder = true;
  /** Undefined while there are bets that no report has covered. */
  #currencies: CurrencyReport[] | undefined;

  addFile(name: string, text: string): FileReport {
    const elements = parseArchive(text);
    if (typeof elements === "string") return this.addProblem(name, elements);
    const malformed: number[] = [];
    elements.forEach((element, index) => {
      const record = readRecord(element);
      if (record) this.#add(this.#betOf(name, record.fields, record.play));
      else malformed.push(index + 1);
    });
    if (malformed.length === elements.length) return this.addProblem(name, "foreign");
    this.#inOrder = false;
    this.#currencies = undefined;
    return this.#list({ name, records: elements.length, malformed });
  }

  /** Puts a file that gave no bets on record, so that the report cannot pass for complete. */
  addProblem(name: string, problem: FileProblem): FileReport {
    return this.#list({ name, problem, records: 0, malformed: [] });
  }

  /** The verdicts, given any text that holds revealed server seeds. */
  report(seedText = ""): AuditReport {
    if (seedText.length > MAX_SEED_TEXT) throw new InputError("seeds", "too-long", MAX_SEED_TEXT);
    const pairs = [...this.#pairs.values()];
    const hasNewBets = this.#currencies === undefined;
    if (this.#currencies === undefined) {
      pairs.forEach(markReusedNonces);
      this.#currencies = reportMoney(this.#select());
    }
    const { seeds, strays } = findSeeds(seedText, pairs);
    for (const pair of pairs) {
      if (!hasNewBets && pair.serverSeed === seeds.get(pair.hash)) continue;
      pair.serverSeed = seeds.get(pair.hash);
      checkOutcomes(pair);
    }
    return {
      ...countBets(this.#bets),
      repeats: this.#repeats,
      pairs: pairs.map(reportPair).sort((a, b) => b.total - a.total),
      currencies: this.#currencies,
      files: [...this.#files],
      strays,
    };
  }

  /** Some of the bets that `query` selects, oldest first, with their verdicts as of the last report. */
  bets(query: BetQuery = {}, offset = 0, limit = Infinity): { count: number; rows: BetRow[] } {
    const selected = this.#select(query);
    return { count: selected.length, rows: selected.slice(offset, offset + limit).map(rowOf) };
  }

  /** What the bets that `query` selects cost. */
  dollars(query: BetQuery = {}): Dollars {
    return reportDollars(this.#select(query));
  }

  /** The same in each currency, with the bets that have no value in dollars. */
  coins(query: BetQuery = {}): CurrencyReport[] {
    return reportMoney(this.#select(query));
  }

  /** How those bets' result compares with replays of them. It takes up to a second or two. */
  luck(query: BetQuery = {}): Luck {
    return measureLuck(this.#select(query).filter((bet) => !whyLeftOut(bet)));
  }

  /**
   * Whether the outcomes look rigged, with how many `bets` were tested and how many of those the last report
   * `verified`. It takes no query: the test holds only for a history that was not picked for being bad.
   */
  rigging(): Rigging & { bets: number; verified: number } {
    const tested = this.#select().filter(({ trials, versions }) => trials.length > 0 && !versions);
    const verified = tested.filter(({ outcome }) => outcome.verdict === "match").length;
    return { ...testForRigging(tested), bets: tested.length, verified };
  }

  #select(query: BetQuery = {}): readonly Bet[] {
    if (!this.#inOrder) this.#bets.sort(byTime);
    this.#inOrder = true;
    return selectBets(this.#bets, { ...query });
  }

  #list(file: FileReport): FileReport {
    this.#files.push(file);
    return file;
  }

  #pairOf({ serverSeedHash, clientSeed }: Fields): Pair | undefined {
    if (!serverSeedHash || !clientSeed) return undefined;
    if (this.#lastPair?.hash === serverSeedHash && this.#lastPair.clientSeed === clientSeed)
      return this.#lastPair;
    if (!isHash(serverSeedHash)) return undefined;
    const hash = serverSeedHash.toLowerCase();
    this.#lastPair = this.#pairs.get(hash + clientSeed) ?? {
      hash,
      clientSeed,
      bets: [],
      serverSeed: undefined,
    };
    this.#pairs.set(hash + clientSeed, this.#lastPair);
    return this.#lastPair;
  }

  #betOf(file: string, fields: Fields, play: Play): Bet {
    const pair = fields.type === "casino" ? this.#pairOf(fields) : undefined;
    const settled = "rule" in play ? settleRecord(play) : undefined;
    const { expectedReturn, trials } = expectationsOf(play, settled, fields, this.#trials);
    return {
      id: fields.id,
      iid: fields.iid,
      file,
      time: fields.createdAt,
      title: play.kind === "other-studio" || play.kind === "unknown-game" ? fields.gameName : undefined,
      currency: fields.currency?.toLowerCase(),
      amount: fields.amount,
      paid: fields.payout,
      multiplier: fields.payoutMultiplier,
      expectedReturn,
      value: fields.value,
      trials,
      standing: standingOf(fields),
      pair,
      nonce: fields.nonce,
      play,
      payout: checkPayout(play, settled, fields),
      outcome: outcomeWithoutSeed(play, pair !== undefined && fields.nonce !== undefined),
      versions: undefined,
      sameNonce: undefined,
    };
  }

  #add(bet: Bet): void {
    const first = this.#byId.get(bet.id);
    if (!first) {
      this.#byId.set(bet.id, bet);
      this.#bets.push(bet);
      bet.pair?.bets.push(bet);
      return;
    }
    const contents = contentsOf(bet);
    if ([first, ...(first.versions ?? [])].some((version) => contentsOf(version) === contents)) {
      this.#repeats++;
      return;
    }
    // Neither version is taken for the true one, so the order of the files cannot change a verdict.
    first.versions = [...(first.versions ?? []), bet];
    first.outcome = first.payout = bet.outcome = bet.payout = unchecked("conflict");
  }
}
