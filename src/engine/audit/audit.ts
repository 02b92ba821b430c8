import { checkText, InputError } from "../errors.ts";
import { checkNonce } from "../fairness/inputs.ts";
import type { Luck } from "../luck/luck.ts";
import { measureLuck } from "../luck/luck.ts";
import type { Rigging } from "../luck/rigging.ts";
import { testForRigging } from "../luck/rigging.ts";
import { TrialBook } from "../luck/trial-book.ts";
import { checkAmong } from "../model/options.ts";
import type { Bet } from "./bet.ts";
import { BetIndex } from "./bet-index.ts";
import { checkOutcomes, outcomeWithoutSeed } from "./check-outcome.ts";
import { checkPayout } from "./check-payout.ts";
import type { Dollars } from "./dollars.ts";
import { reportDollars, whyLeftOut } from "./dollars.ts";
import { expectationsOf } from "./expectations.ts";
import type { FileProblem, FileReport } from "./files/file-report.ts";
import { FILE_PROBLEMS, refused } from "./files/file-report.ts";
import type { Json } from "./files/find-records.ts";
import { findRecords } from "./files/find-records.ts";
import { problemOfNoBets } from "./files/kept-file.ts";
import { parseValues } from "./files/parse-values.ts";
import { sampleOf } from "./files/scrub.ts";
import { findSeeds, MAX_SEED_TEXT } from "./find-seeds.ts";
import type { CurrencyReport } from "./money.ts";
import { reportMoney } from "./money.ts";
import { markReusedNonces, PairIndex } from "./pair-index.ts";
import type { BetQuery } from "./query.ts";
import { selectBets } from "./query.ts";
import type { Fields, Kind } from "./read-record.ts";
import { fieldsOf, playOf, stateKeysOf } from "./read-record.ts";
import type { AuditReport, Sample } from "./report.ts";
import { countBets, reportPair } from "./report.ts";
import type { BetRow } from "./rows.ts";
import { rowOf } from "./rows.ts";
import { settleRecord } from "./settle-record.ts";

/** Bounds what a file of nonsense can put in the report. */
const MOST_SAMPLES = 20;

function standingOf({ active, status }: Fields): Bet["standing"] {
  if (status?.startsWith("rejected")) return "rejected";
  return active ? "open" : "settled";
}

/** Files of bets in, verdicts out. Each file is parsed once; seeds may come and go afterwards. */
export class Audit {
  readonly #files: FileReport[] = [];
  readonly #bets = new BetIndex();
  readonly #pairs = new PairIndex();
  readonly #trials = new TrialBook();
  /** By the key of the state. */
  readonly #samples = new Map<string, Sample>();
  /** Undefined while there are bets that no report has covered. */
  #currencies: CurrencyReport[] | undefined;

  /** How many distinct bets it holds. */
  get size(): number {
    return this.#bets.size;
  }

  addFile(name: string, text: string): FileReport {
    checkText("name", name);
    const { values, problem } = parseValues(checkText("text", text));
    const records = findRecords(values);
    const malformed: number[] = [];
    records.forEach((record, index) => {
      const fields = record && fieldsOf(record);
      if (fields) this.#bets.add(this.#betOf(name, record, fields));
      else malformed.push(index + 1);
    });
    if (malformed.length === records.length) {
      return this.addProblem(name, problem ?? (records.length > 0 ? "truncated" : problemOfNoBets(values)));
    }
    this.#currencies = undefined;
    return this.#list({ name, ...(problem && { problem }), records: records.length, malformed });
  }

  /** Puts a file that gave no bets on record, so that the report cannot pass for complete. */
  addProblem(name: string, problem: FileProblem): FileReport {
    checkAmong("problem", { values: FILE_PROBLEMS }, problem);
    return this.#list(refused(checkText("name", name), problem));
  }

  /** The verdicts, given any text that holds revealed server seeds. */
  report(seedText = ""): AuditReport {
    if (checkText("seeds", seedText).length > MAX_SEED_TEXT)
      throw new InputError("seeds", "too-long", MAX_SEED_TEXT);
    const { pairs, carried } = this.#pairs;
    const hasNewBets = this.#currencies === undefined;
    if (hasNewBets) pairs.forEach(markReusedNonces);
    this.#currencies ??= this.coins();
    const { seeds, strays } = findSeeds(seedText, pairs, carried);
    for (const pair of pairs) {
      if (!hasNewBets && pair.serverSeed === seeds.get(pair.hash)) continue;
      pair.serverSeed = seeds.get(pair.hash);
      checkOutcomes(pair);
    }
    return {
      ...countBets(this.#bets.inOrder),
      repeats: this.#bets.repeats,
      pairs: pairs.map(reportPair).sort((a, b) => b.total - a.total),
      currencies: this.#currencies,
      files: [...this.#files],
      strays,
      samples: [...this.#samples.values()],
    };
  }

  /** Some of the bets that `query` selects, oldest first, with their verdicts as of the last report. */
  bets(query: BetQuery = {}, offset = 0, limit = Infinity): { count: number; rows: BetRow[] } {
    checkNonce("offset", offset);
    if (limit !== Infinity) checkNonce("limit", limit);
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

  /** How those bets' result compares with replays of them. It can take a few seconds. */
  luck(query: BetQuery = {}): Luck {
    return measureLuck(this.#select(query).filter((bet) => !whyLeftOut(bet)));
  }

  /**
   * Whether the outcomes look rigged, with how many `bets` were tested and how many of those the last report
   * `verified`. It takes no query: the test holds only for a history that was not picked for being bad.
   */
  rigging(): Rigging & { bets: number; verified: number } {
    const tested = this.#bets.inOrder.filter(({ trials, versions }) => trials.length > 0 && !versions);
    const verified = tested.filter(
      ({ outcome, pair }) => outcome.verdict === "match" && pair?.committed,
    ).length;
    return { ...testForRigging(tested), bets: tested.length, verified };
  }

  #select(query: BetQuery): readonly Bet[] {
    return selectBets(this.#bets.inOrder, { ...query });
  }

  #list(file: FileReport): FileReport {
    this.#files.push(file);
    return file;
  }

  #sample(record: Json, game: Kind): void {
    const [key] = stateKeysOf(record);
    if (key && !this.#samples.has(key) && this.#samples.size < MOST_SAMPLES) {
      this.#samples.set(key, { game, state: sampleOf(key, record[key]) });
    }
  }

  #betOf(file: string, record: Json, fields: Fields): Bet {
    const play = playOf(record, fields);
    const pair = fields.type === "casino" ? this.#pairs.pairOf(fields) : undefined;
    const settled = "rule" in play ? settleRecord(play) : undefined;
    const { expectedReturn, trials } = expectationsOf(play, settled, fields, this.#trials);
    if (!settled && !fields.active) this.#sample(record, play.kind);
    return {
      id: fields.id,
      iid: fields.iid,
      file,
      copied: fields.copied,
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
}
