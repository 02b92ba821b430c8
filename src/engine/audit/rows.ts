import { seedBlocks } from "../fairness/blocks.ts";
import { Stream } from "../fairness/stream.ts";
import { findGame } from "../games/registry.ts";
import type { DoubtCode } from "../model/evidence.ts";
import type { Paid } from "../model/settlement.ts";
import type { Bet } from "./bet.ts";
import type { Check, Shown } from "./check.ts";
import { PAYOUT_TOLERANCE } from "./check-payout.ts";
import { inDollars, whyLeftOut } from "./dollars.ts";
import type { Kind } from "./read-record.ts";
import type { RecordedPlay } from "./settle-record.ts";
import { optionsIn, settleRecord } from "./settle-record.ts";

/** A bet as plain data, for the page and the exports. */
export interface BetRow
  extends Pick<
    Bet,
    | "id"
    | "iid"
    | "file"
    | "time"
    | "title"
    | "currency"
    | "amount"
    | "paid"
    | "multiplier"
    | "nonce"
    | "standing"
  > {
  readonly game: Kind;
  readonly serverSeedHash: string | undefined;
  readonly clientSeed: string | undefined;
  readonly serverSeed: string | undefined;
  /** The options and choices with which the verifier shows this bet; undefined if it cannot. */
  readonly settings: object | undefined;
  /** As `settle` takes them; undefined if the record does not give them. */
  readonly options: object | undefined;
  readonly choices: object | undefined;
  /** The opening bet, before any double, split or insurance. */
  readonly stake: number | undefined;
  /** Undefined for a bet that is left out of the dollars. */
  readonly dollars: { readonly staked: number; readonly returned: number } | undefined;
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

function settingsOf({ play, pair, nonce }: Bet, truly: RecordedPlay | undefined): object | undefined {
  const game = findGame(play.kind);
  const round = "rule" in play ? play.rule.round?.(play.state) : undefined;
  if (!game || (!round && (!pair || nonce === undefined))) return undefined;
  if ("obstacle" in play) return { confirm: Object.keys(game.options).join() || undefined };
  const { rule, state } = play;
  const choices = rule.linked?.(state) ?? (rule.choicesOn && truly?.choices) ?? rule.choices?.(state);
  return { ...round, ...rule.options?.(state), ...choices };
}

/** The play on the outcome that the seeds give, where the record has another and that play is beyond doubt. */
function playBySeeds({ play, pair, nonce, outcome }: Bet): RecordedPlay | undefined {
  if (outcome.verdict !== "mismatch" || "obstacle" in play || !pair?.serverSeed || nonce === undefined)
    return undefined;
  const stream = new Stream(seedBlocks({ serverSeed: pair.serverSeed, clientSeed: pair.clientSeed, nonce }));
  const truly = settleRecord(play, play.rule.game.draw(stream, optionsIn(play)));
  return truly?.settlement.doubt ? undefined : truly;
}

/** Results are compared, not payouts: on its true cards, a hand that was doubled may never have been. */
function shortfallOf(
  { amount, paid }: Bet,
  stake: number | undefined,
  right: Paid | undefined,
): number | undefined {
  if (!right || stake === undefined || amount === undefined || paid === undefined) return undefined;
  const owed = amount + stake * (right.stakes ?? 1) * (right.multiplier - 1);
  return Math.abs(owed - paid) <= PAYOUT_TOLERANCE * Math.max(amount, paid) ? 0 : owed - paid;
}

export function rowOf(bet: Bet): BetRow {
  const { id, iid, file, time, title, currency, amount, paid, multiplier, nonce, play, pair } = bet;
  const decoded = "rule" in play ? play : undefined;
  const settled = decoded && settleRecord(decoded);
  const truly = playBySeeds(bet);
  const stake = amount && amount / (settled?.settlement.stakes ?? 1);
  const misPaid = bet.payout.verdict === "mismatch" ? settled : undefined;
  return {
    ...{ id, iid, file, time, game: play.kind, title, currency, amount, paid, multiplier },
    ...{ serverSeedHash: pair?.hash, clientSeed: pair?.clientSeed, serverSeed: pair?.serverSeed, nonce },
    standing: bet.standing,
    settings: settingsOf(bet, truly),
    options: decoded && optionsIn(decoded),
    choices: settled?.choices,
    stake,
    dollars: whyLeftOut(bet) ? undefined : { staked: bet.value ?? 0, returned: inDollars(bet, paid ?? 0) },
    recorded: decoded?.rule.outcome?.recorded(decoded.state),
    due: settled?.settlement.multiplier,
    doubt: settled?.settlement.doubt?.code,
    dueBySeeds: truly?.settlement.multiplier,
    shortfall: shortfallOf(bet, stake, (bet.outcome.verdict === "mismatch" ? truly : misPaid)?.settlement),
    outcome: bet.outcome,
    payout: bet.payout,
    versions: bet.versions?.map(rowOf),
    sameNonce: bet.sameNonce && (bet.sameNonce.iid ?? bet.sameNonce.id),
  };
}
