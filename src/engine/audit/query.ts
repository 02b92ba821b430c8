import { checkText, describe, InputError } from "../errors.ts";
import { keysOf } from "../lists.ts";
import { checkAmong } from "../model/options.ts";
import type { Bet } from "./bet.ts";
import { isDoubt } from "./check.ts";
import type { Kind } from "./read-record.ts";

export const BET_FILTERS = {
  findings: ({ outcome, payout, versions, sameNonce }) =>
    outcome.verdict === "mismatch" || payout.verdict === "mismatch" || Boolean(versions ?? sameNonce),
  doubts: ({ outcome, payout }) => isDoubt(outcome) || isDoubt(payout),
  unchecked: ({ outcome }) => outcome.verdict === "unchecked",
  verified: ({ outcome, payout }) => outcome.verdict === "match" && !("recorded" in payout),
  all: () => true,
} as const satisfies Record<string, (bet: Bet) => boolean>;

export interface BetQuery {
  readonly show?: keyof typeof BET_FILTERS | undefined;
  readonly game?: Kind | undefined;
  /** The first and the last day, as `2026-01-31`, in UTC as archives count them. */
  readonly from?: string | undefined;
  readonly to?: string | undefined;
  /** Part of the bet's id, or its whole nonce. */
  readonly search?: string;
}

const DAY = 86_400_000;

function startOfDay(field: string, day: string): number {
  const time = /^\d{4}-\d\d-\d\d$/.test(describe(day)) ? Date.parse(day) : Number.NaN;
  if (Number.isNaN(time)) throw new InputError(field, "not-a-day", describe(day));
  return time;
}

export function selectBets(
  bets: readonly Bet[],
  { show = "all", game, from, to, search = "" }: BetQuery,
): readonly Bet[] {
  const passes = BET_FILTERS[checkAmong("show", { values: keysOf(BET_FILTERS) }, show)];
  const wanted = checkText("search", search).trim();
  if (show === "all" && !game && !from && !to && !wanted) return bets;

  const [start, end] = [
    from ? startOfDay("from", from) : -Infinity,
    to ? startOfDay("to", to) + DAY : Infinity,
  ];
  const isInDates = ({ time }: Bet): boolean =>
    time === undefined ? !from && !to : time >= start && time < end;
  // The operator prints ids with thousands separators.
  const digits = wanted.replace(/(?<=\d)[ .,](?=\d{3})/g, "");
  const isWanted = ({ id, iid, nonce }: Bet): boolean =>
    String(nonce) === digits ||
    (digits.length > 5 && (id.includes(wanted) || Boolean(iid?.includes(digits))));
  return bets.filter(
    (bet) => passes(bet) && (!game || bet.play.kind === game) && isInDates(bet) && (!wanted || isWanted(bet)),
  );
}
