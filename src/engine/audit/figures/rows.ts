import { findGame } from "../../games/registry.ts";
import { sum } from "../../lists.ts";
import type { TrialDecision } from "../../luck/trial.ts";
import type { DoubtCode } from "../../model/doubts.ts";
import type { Check, Shown } from "../check.ts";
import type { Verdicts } from "../checks/verdicts.ts";
import { playBySeeds, shortfallOf } from "../checks/what-was-due.ts";
import type { Bet } from "../history/bet.ts";
import { writeRecord } from "../history/write-record.ts";
import type { Kind } from "../reading/read-record.ts";
import type { DealtHands } from "../reading/records/decoder.ts";
import type { RecordedPlay } from "../reading/settle-record.ts";
import { optionsIn, settleRecord } from "../reading/settle-record.ts";
import { costOf, whyLeftOut } from "./cost.ts";
import { mistakesIn } from "./mistakes.ts";

interface RowDollars {
  readonly staked: number;
  readonly returned: number;
  readonly net: number;
  /** Under best play. Undefined where the house edge is not known. */
  readonly expectedLoss: number | undefined;
  readonly costOfMistakes: number;
}

/** A bet as plain data, for the page and the exports. */
export interface BetRow
  extends Pick<
    Bet,
    "id" | "iid" | "file" | "time" | "currency" | "amount" | "paid" | "multiplier" | "nonce" | "standing"
  > {
  readonly game: Kind;
  /** The record's own names for a game that is not one of ours, and for its provider. */
  readonly title: string | undefined;
  readonly provider: string | undefined;
  readonly serverSeedHash: string | undefined;
  readonly clientSeed: string | undefined;
  readonly serverSeed: string | undefined;
  /** The options and choices with which the verifier shows this bet; undefined if it cannot. */
  readonly settings: object | undefined;
  /** What the verifier needs to check it again, as its link's `record` holds it. */
  readonly record: object | undefined;
  /** As `settle` takes them; undefined if the record does not give them. */
  readonly options: object | undefined;
  readonly choices: object | undefined;
  /** The opening bet, before any double, split or insurance. */
  readonly stake: number | undefined;
  /** Undefined for a bet that is left out of the dollars. */
  readonly dollars: RowDollars | undefined;
  /** Who held which cards, in a game against a dealer. */
  readonly hands: DealtHands | undefined;
  /** The kind of each move that was not the best. */
  readonly mistakes: readonly string[];
  readonly recorded: Shown | undefined;
  /** The multiplier that the rules give the recorded outcome. */
  readonly due: number | undefined;
  /** What is unconfirmed in how that play goes. */
  readonly doubt: DoubtCode | undefined;
  /** Where the seeds give another outcome, what the same choices pay on it, if they can be played on it. */
  readonly dueBySeeds: number | undefined;
  /** For a mismatch: what was due less what was paid, in the bet's currency. It is negative for an overpayment. */
  readonly shortfall: number | undefined;
  readonly outcome: Check;
  readonly payout: Check;
  readonly versions: readonly BetRow[] | undefined;
  /** The id of another bet with this nonce. */
  readonly sameNonce: string | undefined;
}

function settingsOf({ decoding, pair, nonce }: Bet, truly: RecordedPlay | undefined): object | undefined {
  const game = findGame(decoding.kind);
  const round = "decoder" in decoding ? decoding.decoder.round?.(decoding.state) : undefined;
  if (!game || (!round && (!pair || nonce === undefined))) return undefined;
  if ("obstacle" in decoding) return { confirm: 1 };
  const { decoder, state } = decoding;
  const choices =
    decoder.linked?.(state) ?? (decoder.choicesOn && truly?.choices) ?? decoder.choices?.(state);
  return { ...round, ...decoder.options?.(state), ...choices };
}

function dollarsOf(bet: Bet, mistakes: readonly TrialDecision[]): RowDollars | undefined {
  if (whyLeftOut(bet)) return undefined;
  const { staked, returned, net, edge, unknownEdge } = costOf(bet);
  const costOfMistakes = staked * sum(mistakes.map(({ cost }) => cost));
  return { staked, returned, net, expectedLoss: unknownEdge ? undefined : 0 - edge, costOfMistakes };
}

export function rowOf(bet: Bet, verdicts: Verdicts): BetRow {
  const { id, iid, file, time, otherGame, currency, amount, paid, multiplier, nonce, decoding, pair } = bet;
  const decoded = "decoder" in decoding ? decoding : undefined;
  const settled = decoded && settleRecord(decoded);
  const [outcome, serverSeed, twin] = [
    verdicts.outcomeOf(bet),
    verdicts.seedOf(pair),
    verdicts.sameNonceAs(bet),
  ];
  const truly = playBySeeds(bet, verdicts);
  const stake = amount && amount / (settled?.settlement.stakes ?? 1);
  const mistakes = mistakesIn(bet);
  return {
    ...{
      id,
      iid,
      file,
      time,
      game: decoding.kind,
      title: otherGame?.title,
      currency,
      amount,
      paid,
      multiplier,
    },
    ...{ serverSeedHash: pair?.hash, clientSeed: pair?.clientSeed, serverSeed, nonce },
    provider: otherGame?.provider,
    standing: bet.standing,
    settings: settingsOf(bet, truly),
    record: writeRecord(bet),
    options: decoded && optionsIn(decoded),
    choices: settled?.choices,
    stake,
    dollars: dollarsOf(bet, mistakes),
    hands: settled && decoded?.decoder.hands?.(decoded.state),
    mistakes: mistakes.map(({ kind }) => kind),
    recorded: decoded?.decoder.outcome?.recorded(decoded.state),
    due: settled?.settlement.multiplier,
    doubt: settled?.settlement.doubt?.code,
    dueBySeeds: truly?.settlement.multiplier,
    shortfall: shortfallOf(bet, verdicts),
    outcome,
    payout: bet.payout,
    versions: bet.versions?.map((version) => rowOf(version, verdicts)),
    sameNonce: twin && (twin.iid ?? twin.id),
  };
}
