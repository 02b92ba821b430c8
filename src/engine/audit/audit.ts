import { copyOf } from "../copy.ts";
import { checkWholeNumber } from "../fairness/inputs.ts";
import type { Luck } from "../luck/measure-luck.ts";
import { measureLuck } from "../luck/measure-luck.ts";
import type { Rigging } from "../luck/test-for-rigging.ts";
import { testForRigging } from "../luck/test-for-rigging.ts";
import { untilChanged } from "../memoise.ts";
import { checkPayout } from "./checks/check-payout.ts";
import { Verdicts } from "./checks/verdicts.ts";
import { provenTrials } from "./checks/what-was-due.ts";
import { whyLeftOut } from "./figures/cost.ts";
import type { Coverage } from "./figures/coverage.ts";
import { coverageOf } from "./figures/coverage.ts";
import type { CurrencyReport } from "./figures/currencies.ts";
import { reportMoney } from "./figures/currencies.ts";
import type { Dollars } from "./figures/dollars.ts";
import { reportDollars } from "./figures/dollars.ts";
import type { BetQuery } from "./figures/query.ts";
import { checkQuery, selectBets, sortBets } from "./figures/query.ts";
import type { BetRow } from "./figures/rows.ts";
import { rowOf } from "./figures/rows.ts";
import type { Story } from "./figures/story.ts";
import { tellStory } from "./figures/story.ts";
import type { Transfers } from "./figures/transfer-totals.ts";
import { addUpTransfers } from "./figures/transfer-totals.ts";
import type { Bet } from "./history/bet.ts";
import { BetHistory } from "./history/bet-history.ts";
import { hasTrials, isTested, recordedTrials, withTrials } from "./history/expectations.ts";
import type { Beginning, FileProblem, FileReport } from "./reading/files/file-report.ts";
import type { AuditReport } from "./report/report.ts";
import { reportOn } from "./report/report.ts";

/** Files of bets in, answers out. Each file is parsed once; seeds may come and go afterwards. */
export class Audit {
  readonly #history = new BetHistory(checkPayout);
  /** Those of the last report. */
  #verdicts = new Verdicts();
  readonly #currencies = untilChanged(this.#history, () => this.coins());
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
    return this.#history.addFile(name, text);
  }

  /** Puts a file that gave no bets on record, so that the report cannot be taken for complete. */
  addProblem(name: string, problem: FileProblem, beginning?: Beginning): FileReport {
    return this.#history.addProblem(name, problem, beginning);
  }

  /** The verdicts, given any text that holds revealed server seeds. Later answers go by them. */
  report(seedText = ""): AuditReport {
    this.#verdicts = Verdicts.of(this.#history, seedText, this.#verdicts);
    return reportOn(this.#history, this.#verdicts, this.#currencies());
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
    return reportDollars(this.#select(query), this.#verdicts, query?.timeZone);
  }

  /** Their sittings, days and biggest swings. */
  story(query: BetQuery = {}): Story {
    return tellStory(this.#select(query), this.#verdicts, query?.timeZone);
  }

  /** What the files of deposits and withdrawals add up to. */
  transfers(): Transfers {
    return addUpTransfers(this.#history.transferFiles, this.#history.bets);
  }

  /** The same in each currency, with the bets that have no value in dollars. */
  coins(query: BetQuery = {}): CurrencyReport[] {
    return reportMoney(this.#select(query));
  }

  /** How those bets' result compares with reruns of them. It can take a few seconds. */
  luck(query: BetQuery = {}): Luck {
    const counted = this.#select(query).filter((bet) => hasTrials(bet) && !whyLeftOut(bet));
    return measureLuck(withTrials(counted, (bet) => provenTrials(bet, this.#verdicts)));
  }

  /**
   * Whether the outcomes look rigged, and over which bets. It takes no query: the test holds only for a history that
   * was not picked for being bad.
   */
  rigging(): Rigging & Coverage {
    return { ...copyOf(this.#rigging()), ...coverageOf(this.#history.bets, this.#tested(), this.#verdicts) };
  }

  #select(query: BetQuery): readonly Bet[] {
    return selectBets(this.#history.bets, checkQuery(query), this.#verdicts);
  }

  #listOf(query: BetQuery): readonly Bet[] {
    const [key, verdicts] = [JSON.stringify([this.#history.revision, query]), this.#verdicts];
    if (this.#list?.key !== key || this.#list.verdicts !== verdicts)
      this.#list = { key, verdicts, bets: sortBets(this.#select(query), query) };
    return this.#list.bets;
  }
}
