import { checkText } from "../../errors.ts";
import { inert } from "../../inert.ts";
import { TrialCache } from "../../luck/trial-cache.ts";
import { memoise } from "../../memoise.ts";
import { checkAmong } from "../../model/options.ts";
import type { Check } from "../check.ts";
import type { Beginning, FileProblem, FileReport } from "../reading/files/file-report.ts";
import { FILE_PROBLEMS, refused, withMended } from "../reading/files/file-report.ts";
import type { Json, Refusal } from "../reading/files/find-records.ts";
import { readFile } from "../reading/files/read-file.ts";
import { hasImpossibleSum, isTooDeep } from "../reading/files/record-limits.ts";
import { sampleOf } from "../reading/files/scrub.ts";
import type { Decoding, Fields, Kind } from "../reading/read-record.ts";
import { decodeRecord, fieldsOf, stateKeysOf } from "../reading/read-record.ts";
import { type RecordedPlay, settleRecord } from "../reading/settle-record.ts";
import type { TransferFile } from "../reading/transfers/transfer-file.ts";
import type { Bet, OtherGame, Pair } from "./bet.ts";
import { BetIndex } from "./bet-index.ts";
import { expectationsOf } from "./expectations.ts";
import { PairIndex } from "./pair-index.ts";

/** Bounds what a file of nonsense can put in the report. */
const MOST_SAMPLES = 20;

/** One state of a shape that could not be read, as JSON with no id or address. */
export interface Sample {
  readonly game: Kind;
  readonly state: string;
}

export interface Intake {
  /** Records that repeat a bet exactly, and were counted once. */
  readonly repeats: number;
  readonly files: readonly FileReport[];
  readonly samples: readonly Sample[];
}

type PayoutCheck = (decoding: Decoding, settled: RecordedPlay | undefined, fields: Fields) => Check;

function progressOf({ active, status }: Fields): Bet["standing"] {
  if (status?.startsWith("rejected")) return "rejected";
  return active ? "open" : "settled";
}

const TABLE_TITLE = /^live -|\blive$|\b(blackjack|roulette|baccarat)\b/i;

/** Evolution runs live tables, and says so where a game of its own is a slot. For other studios, only the title tells. */
function otherGameOf({ type, gameName, provider, category }: Fields): OtherGame {
  const isStudios = ["thirdparty", "softswiss", "evolution"].includes(type);
  const isLive =
    (type === "evolution" && category !== "slots") || (isStudios && TABLE_TITLE.test(gameName ?? ""));
  return { title: gameName, provider, isLive };
}

/** Takes files in, and holds their bets. It knows all that needs no seed, and answers no question. */
export class BetHistory {
  #files: FileReport[] = [];
  readonly #bets = new BetIndex();
  readonly #pairs = new PairIndex();
  readonly #trials = new TrialCache();
  /** By the key of the state. */
  readonly #samples = new Map<string, Sample>();
  readonly #otherGame = memoise(
    otherGameOf,
    ({ type, gameName, provider, category }) => `${type}\n${gameName}\n${provider}\n${category}`,
  );
  readonly #transferFiles: TransferFile[] = [];
  readonly #checkPayout: PayoutCheck;
  #revision = 0;

  /** A payout is checked as its record comes, since the settled play is too large to keep. */
  constructor(checkPayout: PayoutCheck) {
    this.#checkPayout = checkPayout;
  }

  /** Changes whenever its bets may have, so that what was worked out from them can be known to be stale. */
  get revision(): number {
    return this.#revision;
  }

  /** How many distinct bets it holds. */
  get size(): number {
    return this.#bets.size;
  }

  /** In the order played. */
  get bets(): readonly Bet[] {
    return this.#bets.inOrder;
  }

  get pairs(): readonly Pair[] {
    return this.#pairs.pairs;
  }

  get transferFiles(): readonly TransferFile[] {
    return this.#transferFiles;
  }

  /** The revealed seeds that records brought with them, by their hash. */
  get carriedSeeds(): ReadonlyMap<string, string> {
    return this.#pairs.carried;
  }

  get intake(): Intake {
    return {
      repeats: this.#bets.repeats,
      files: withMended(this.#files),
      samples: [...this.#samples.values()],
    };
  }

  addFile(name: string, text: string): FileReport {
    const file = readFile(checkText("name", name), checkText("text", text));
    if ("exports" in file) return this.#addTransfers(name, file);
    if (!("records" in file)) return this.#list(refused(name, file));
    const { records, problem, beginning } = file;
    const shownName = inert(name);
    const [malformed, pastLimits]: [number[], number[]] = [[], []];
    records.forEach((record, index) => {
      const bet = typeof record === "string" ? record : this.#betOf(shownName, record);
      if (typeof bet === "string") malformed.push(index + 1);
      else this.#bets.add(bet);
      if (bet === "past-limits") pastLimits.push(index + 1);
    });
    this.#revision++;
    return this.#list({
      name: shownName,
      ...(problem && { problem }),
      beginning,
      records: records.length,
      malformed,
      ...(pastLimits.length > 0 && { pastLimits }),
    });
  }

  /** Puts a file that gave no bets on record, so that the report cannot be taken for complete. */
  addProblem(name: string, problem: FileProblem, beginning?: Beginning): FileReport {
    checkAmong("problem", { values: FILE_PROBLEMS }, problem);
    return this.#list(refused(checkText("name", name), { problem, beginning }));
  }

  setFiles(files: readonly FileReport[]): void {
    this.#files = [...files];
  }

  #addTransfers(name: string, file: TransferFile): FileReport {
    const { direction, exports, unreadLines, unclearColumns } = file;
    this.#transferFiles.push(file);
    const transfers = {
      direction,
      count: exports.flat().length,
      unreadLines,
      ...(unclearColumns && { unclearColumns: unclearColumns.map(inert) }),
    };
    return this.#list({ name: inert(name), records: 0, malformed: [], transfers });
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

  #betOf(file: string, record: Json): Bet | Refusal {
    const fields = fieldsOf(record);
    if (!fields) return "malformed";
    if (hasImpossibleSum(record)) return "past-limits";
    const decoding = decodeRecord(record, fields);
    const settled = "decoder" in decoding ? settleRecord(decoding) : undefined;
    // A record that settles is read only as deep as its game's state goes.
    if (!settled && isTooDeep(record)) return "past-limits";
    const pair = fields.type === "casino" ? this.#pairs.pairOf(fields) : undefined;
    const { expectedReturn, trials } = expectationsOf(decoding, settled, fields, this.#trials);
    if (!settled && !fields.active) this.#sample(record, decoding.kind);
    return {
      place: this.#bets.size,
      id: fields.id,
      iid: fields.iid,
      file,
      copied: fields.copied,
      time: fields.createdAt,
      otherGame:
        decoding.kind === "other-studio" || decoding.kind === "unknown-game"
          ? this.#otherGame(fields)
          : undefined,
      currency: fields.currency,
      amount: fields.amount,
      paid: fields.payout,
      multiplier: fields.payoutMultiplier,
      expectedReturn,
      value: fields.value,
      trials,
      standing: progressOf(fields),
      pair,
      nonce: fields.nonce,
      decoding,
      payout: this.#checkPayout(decoding, settled, fields),
      versions: undefined,
    };
  }
}
