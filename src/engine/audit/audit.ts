import { copyOf } from "../copy.ts";
import { checkWholeNumber } from "../fairness/inputs.ts";
import { measureLuck } from "../luck/measure-luck.ts";
import { testForRigging } from "../luck/test-for-rigging.ts";
import { untilChanged } from "../memoise.ts";
import { checkPayout } from "./checks/check-payout.ts";
import { Verdicts } from "./checks/verdicts.ts";
import { provenTrials } from "./checks/what-was-due.ts";
import { coverageOf } from "./figures/coverage.ts";
import { type CurrencyReport, reportMoney } from "./figures/currencies.ts";
import { type Dollars, reportDollars } from "./figures/dollars.ts";
import { describeHabits, type Habits } from "./figures/habits.ts";
import type { GivenLimits } from "./figures/limits.ts";
import { type BetQuery, checkQuery, selectBets, sortBets } from "./figures/query.ts";
import { type BetRow, rowOf } from "./figures/rows.ts";
import type { Gaps } from "./figures/scope.ts";
import { type Selection, select } from "./figures/selection.ts";
import { type Story, tellStory } from "./figures/story.ts";
import { addUpTransfers, type Transfers } from "./figures/transfer-totals.ts";
import type { Bet } from "./history/bet.ts";
import { BetHistory } from "./history/bet-history.ts";
import { hasTrials, isTested, recordedTrials, withTrials } from "./history/expectations.ts";
import { findMissingDays } from "./history/missing-days.ts";
import { type Beginning, type FileProblem, type FileReport, isDamaged } from "./reading/files/file-report.ts";
import { type AuditReport, reportOn } from "./report/report.ts";
import type { AuditResult } from "./report/result.ts";

/** Files of bets in, answers out. Each file is parsed once; seeds may come and go afterwards. */
export class Audit {
  readonly #history = new BetHistory(checkPayout);
  /** Those of the last report. */
  #seeds = "";
  #verdicts = new Verdicts();
  /** Undefined once a file has come since. */
  #report: AuditReport | undefined;
  readonly #currencies = untilChanged(this.#history, () => reportMoney(this.#history.bets));
  readonly #missingDays = untilChanged(this.#history, () => findMissingDays(this.#history.bets));
  readonly #tested = untilChanged(this.#history, () => this.#history.bets.filter(isTested));
  readonly #rigging = untilChanged(this.#history, () =>
    testForRigging(withTrials(this.#tested(), recordedTrials)),
  );
  /** The last list that was asked for, so that turning its pages does not sort it again. */
  #list: { key: string; verdicts: Verdicts; bets: readonly Bet[] } | undefined;

  /** How many distinct bets it holds. */
  get size(): number {
    return this.#history.size;
  }

  addFile(name: string, text: string): FileReport {
    this.#report = undefined;
    return this.#history.addFile(name, text);
  }

  /** Puts a file that gave no bets on record, so that the report cannot be taken for complete. */
  addProblem(name: string, problem: FileProblem, beginning?: Beginning): FileReport {
    this.#report = undefined;
    return this.#history.addProblem(name, problem, beginning);
  }

  /** Replaces the record of the files, and leaves their bets, for a caller whose files with no bets come and go. */
  setFiles(files: readonly FileReport[]): void {
    this.#report = undefined;
    this.#history.setFiles(files);
  }

  /** The verdicts, given any text that holds revealed server seeds, or else by the last. Later answers go by them. */
  report(seedText: string = this.#seeds): AuditReport {
    this.#verdicts = Verdicts.of(this.#history, seedText, this.#verdicts);
    this.#seeds = seedText;
    this.#report = reportOn(this.#history, this.#verdicts, this.#currencies(), this.#missingDays());
    return this.#report;
  }

  /** Every answer at once, but for `luck`. */
  result(query: BetQuery = {}, limits: GivenLimits = {}): AuditResult {
    const report = this.#report ?? this.report();
    const selection = this.#select(query);
    return {
      ...{ report, rigging: this.rigging(), transfers: this.transfers(), query: checkQuery(query) },
      dollars: reportDollars(selection),
      coins: selection.bets === this.#history.bets ? report.currencies : reportMoney(selection.bets),
      story: tellStory(selection),
      habits: describeHabits(selection, limits),
    };
  }

  /** Some of the bets that `query` selects, oldest first unless it sorts them, with their verdicts as of the last report. */
  bets(query: BetQuery = {}, offset = 0, limit = Infinity): { count: number; rows: BetRow[] } {
    checkWholeNumber("offset", offset);
    if (limit !== Infinity) checkWholeNumber("limit", limit);
    const selected = this.#listOf(checkQuery(query));
    return {
      count: selected.length,
      rows: selected.slice(offset, offset + limit).map((bet) => rowOf(bet, this.#verdicts)),
    };
  }

  /** What the bets that `query` selects cost. */
  dollars(query: BetQuery = {}): Dollars {
    return reportDollars(this.#select(query));
  }

  /** The same in each currency, with the bets that have no value in dollars. */
  coins(query: BetQuery = {}): CurrencyReport[] {
    return reportMoney(this.#select(query).bets);
  }

  /** Their sittings, days and biggest swings. */
  story(query: BetQuery = {}): Story {
    return tellStory(this.#select(query));
  }

  /** What some limits would have saved, and how their stakes moved. */
  habits(limits: GivenLimits = {}, query: BetQuery = {}): Habits {
    return describeHabits(this.#select(query), limits);
  }

  /** How their result compares with reruns of them. It can take a few seconds. */
  luck(query: BetQuery = {}): NonNullable<AuditResult["luck"]> {
    const { counted, verdicts, measuredScope } = this.#select(query);
    const luck = measureLuck(withTrials(counted.filter(hasTrials), (bet) => provenTrials(bet, verdicts)));
    return { ...luck, scope: measuredScope };
  }

  /** What the files of deposits and withdrawals add up to. */
  transfers(): Transfers {
    return addUpTransfers(this.#history.transferFiles, this.#history.bets);
  }

  /**
   * Whether the outcomes look rigged, and over which bets. It takes no query: the test holds only for a history that
   * was not picked for being bad.
   */
  rigging(): AuditResult["rigging"] {
    const coverage = coverageOf(this.#history.bets, this.#tested(), this.#verdicts, this.#gaps());
    return { ...copyOf(this.#rigging()), ...coverage };
  }

  #gaps(): Gaps {
    const unreadFiles = this.#history.intake.files.filter(isDamaged).map(({ name }) => name);
    return { unreadFiles, lacksDays: this.#missingDays().length > 0 };
  }

  #select(query: BetQuery): Selection {
    return select(this.#history.bets, checkQuery(query), this.#verdicts, this.#gaps());
  }

  #listOf(query: BetQuery): readonly Bet[] {
    const [key, verdicts] = [JSON.stringify([this.#history.revision, query]), this.#verdicts];
    if (this.#list?.key !== key || this.#list.verdicts !== verdicts)
      this.#list = { key, verdicts, bets: sortBets(selectBets(this.#history.bets, query, verdicts), query) };
    return this.#list.bets;
  }
}
