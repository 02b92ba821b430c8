import { seedBlocks } from "../fairness/blocks.ts";
import { Stream } from "../fairness/stream.ts";
import { findGame } from "../games/registry.ts";
import type { Bet } from "./bet.ts";
import { type Check, isDoubt, type Shown } from "./check.ts";
import type { Kind } from "./read-record.ts";
import { optionsIn, settleRecord } from "./settle-record.ts";

/** A bet as plain data, for the page and the exports. */
export interface BetRow
  extends Pick<
    Bet,
    "id" | "iid" | "file" | "time" | "title" | "currency" | "amount" | "paid" | "multiplier" | "nonce"
  > {
  readonly game: Kind;
  readonly serverSeedHash: string | undefined;
  readonly clientSeed: string | undefined;
  readonly serverSeed: string | undefined;
  /** The options and choices with which the verifier shows this bet; undefined if it cannot. */
  readonly settings: object | undefined;
  /** The opening bet, before any double, split or insurance. */
  readonly stake: number | undefined;
  readonly recorded: Shown | undefined;
  /** The multiplier that the rules give the recorded outcome. */
  readonly due: number | undefined;
  /** Where the seeds give another outcome, what the same choices pay on it, if they can be played on it. */
  readonly dueBySeeds: number | undefined;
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

function dueBySeeds({ play, pair, nonce, outcome }: Bet): number | undefined {
  if (!("recorded" in outcome) || "obstacle" in play || !pair?.serverSeed || nonce === undefined)
    return undefined;
  const stream = new Stream(seedBlocks({ serverSeed: pair.serverSeed, clientSeed: pair.clientSeed, nonce }));
  return settleRecord(play, play.rule.game.draw(stream, optionsIn(play)))?.settlement.multiplier;
}

export function rowOf(bet: Bet): BetRow {
  const {
    id,
    iid,
    file,
    time,
    title,
    currency,
    amount,
    paid,
    multiplier,
    nonce,
    outcome,
    payout,
    play,
    pair,
  } = bet;
  const settlement = "rule" in play ? settleRecord(play)?.settlement : undefined;
  return {
    ...{ id, iid, file, time, game: play.kind, title, currency, amount, paid, multiplier },
    ...{ serverSeedHash: pair?.hash, clientSeed: pair?.clientSeed, serverSeed: pair?.serverSeed, nonce },
    settings: settingsOf(bet),
    recorded: "rule" in play ? play.rule.outcome?.recorded(play.state) : undefined,
    stake: amount && amount / (settlement?.stakes ?? 1),
    due: settlement?.multiplier,
    dueBySeeds: dueBySeeds(bet),
    outcome,
    payout,
    versions: bet.versions?.map(rowOf),
    sameNonce: bet.sameNonce && (bet.sameNonce.iid ?? bet.sameNonce.id),
  };
}

export const BET_FILTERS = {
  findings: ({ outcome, payout, versions, sameNonce }) =>
    outcome.verdict === "mismatch" || payout.verdict === "mismatch" || Boolean(versions ?? sameNonce),
  doubts: ({ outcome, payout }) => isDoubt(outcome) || isDoubt(payout),
  unchecked: ({ outcome }) => outcome.verdict === "unchecked",
  verified: ({ outcome }) => outcome.verdict === "match",
  all: () => true,
} as const satisfies Record<string, (bet: Bet) => boolean>;

export interface BetQuery {
  readonly show?: keyof typeof BET_FILTERS;
  readonly game?: Kind | undefined;
  /** Part of the bet's id, or its whole nonce. */
  readonly search?: string;
}

export function selectBets(bets: readonly Bet[], { show = "all", game, search = "" }: BetQuery): Bet[] {
  const wanted = search.trim();
  // The operator prints ids with thousands separators.
  const digits = wanted.replace(/(?<=\d)[ .,](?=\d{3})/g, "");
  const isWanted = ({ id, iid, nonce }: Bet): boolean =>
    String(nonce) === digits ||
    (digits.length > 5 && (id.includes(wanted) || Boolean(iid?.includes(digits))));
  return bets.filter(
    (bet) => BET_FILTERS[show](bet) && (!game || bet.play.kind === game) && (!wanted || isWanted(bet)),
  );
}
