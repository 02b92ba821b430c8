import { seedBlocks } from "../fairness/blocks.ts";
import { Stream } from "../fairness/stream.ts";
import { findGame } from "../games/registry.ts";
import type { Bet } from "./bet.ts";
import type { Check, Shown } from "./check.ts";
import { isClose } from "./check.ts";
import { PAYOUT_TOLERANCE } from "./check-payout.ts";
import { inDollars, whyLeftOut } from "./dollars.ts";
import type { Kind } from "./read-record.ts";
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

function settingsOf({ play, pair, nonce }: Bet): object | undefined {
  const game = findGame(play.kind);
  if (!game || !pair || nonce === undefined) return undefined;
  if ("obstacle" in play) return { confirm: Object.keys(game.options).join() || undefined };
  const { rule, state } = play;
  return { ...rule.options?.(state), ...(rule.linked ?? rule.choices)?.(state) };
}

function dueBySeedsOf({ play, pair, nonce, outcome }: Bet): number | undefined {
  if (!("recorded" in outcome) || "obstacle" in play || !pair?.serverSeed || nonce === undefined)
    return undefined;
  const stream = new Stream(seedBlocks({ serverSeed: pair.serverSeed, clientSeed: pair.clientSeed, nonce }));
  return settleRecord(play, play.rule.game.draw(stream, optionsIn(play)))?.settlement.multiplier;
}

function shortfallOf(
  { outcome, payout, amount, paid }: Bet,
  due?: number,
  dueBySeeds?: number,
): number | undefined {
  if (outcome.verdict !== "mismatch" && payout.verdict !== "mismatch") return undefined;
  const multiplier = outcome.verdict === "mismatch" ? dueBySeeds : due;
  if (multiplier === undefined || amount === undefined || paid === undefined) return undefined;
  return isClose(paid, amount * multiplier, PAYOUT_TOLERANCE) ? 0 : amount * multiplier - paid;
}

export function rowOf(bet: Bet): BetRow {
  const { id, iid, file, time, title, currency, amount, paid, multiplier, nonce, play, pair } = bet;
  const decoded = "rule" in play ? play : undefined;
  const settled = decoded && settleRecord(decoded);
  const [due, dueBySeeds] = [settled?.settlement.multiplier, dueBySeedsOf(bet)];
  return {
    ...{ id, iid, file, time, game: play.kind, title, currency, amount, paid, multiplier },
    ...{ serverSeedHash: pair?.hash, clientSeed: pair?.clientSeed, serverSeed: pair?.serverSeed, nonce },
    standing: bet.standing,
    settings: settingsOf(bet),
    options: decoded && optionsIn(decoded),
    choices: settled?.choices,
    stake: amount && amount / (settled?.settlement.stakes ?? 1),
    dollars: whyLeftOut(bet) ? undefined : { staked: bet.value ?? 0, returned: inDollars(bet, paid ?? 0) },
    recorded: decoded?.rule.outcome?.recorded(decoded.state),
    ...{ due, dueBySeeds, shortfall: shortfallOf(bet, due, dueBySeeds) },
    outcome: bet.outcome,
    payout: bet.payout,
    versions: bet.versions?.map(rowOf),
    sameNonce: bet.sameNonce && (bet.sameNonce.iid ?? bet.sameNonce.id),
  };
}
