import { checkDay, dayFinder } from "../../calendar.ts";
import { checkText, describe } from "../../errors.ts";
import { at, keysOf } from "../../lists.ts";
import { isInSlice, type Slice } from "../../luck/slices.ts";
import { countsWins } from "../../luck/trial.ts";
import { memoise } from "../../memoise.ts";
import { checkAmong, checkKeys } from "../../model/options.ts";
import { isDoubt } from "../check.ts";
import type { Verdicts } from "../checks/verdicts.ts";
import { hasMismatch } from "../checks/what-was-due.ts";
import type { Bet } from "../history/bet.ts";
import { recordedTrials } from "../history/expectations.ts";
import type { Kind } from "../reading/read-record.ts";
import { netOf, whyLeftOut } from "./cost.ts";
import { mistakesIn } from "./mistakes.ts";

export const BET_FILTERS = {
  findings: (bet, verdicts) =>
    hasMismatch(bet, verdicts) || Boolean(bet.versions ?? verdicts.sameNonceAs(bet)),
  doubts: (bet, verdicts) => isDoubt(verdicts.outcomeOf(bet)) || isDoubt(bet.payout),
  unchecked: (bet, verdicts) => verdicts.outcomeOf(bet).verdict === "unchecked",
  verified: (bet, verdicts) => verdicts.outcomeOf(bet).verdict === "match" && !("recorded" in bet.payout),
  all: () => true,
} as const satisfies Record<string, (bet: Bet, verdicts: Verdicts) => boolean>;

/** Stakes and results are compared in dollars. A bet that lacks the figure comes last, whichever the direction. */
export const BET_ORDERS = {
  date: (bet) => bet.time,
  stake: (bet) => (whyLeftOut(bet) ? undefined : bet.value),
  net: (bet) => (whyLeftOut(bet) ? undefined : netOf(bet)),
  multiplier: (bet) => bet.multiplier,
} as const satisfies Record<string, (bet: Bet) => number | undefined>;

export interface BetQuery {
  readonly show?: keyof typeof BET_FILTERS | undefined;
  readonly game?: Kind | undefined;
  /** The first and the last day, as `2026-01-31`. */
  readonly from?: string | undefined;
  readonly to?: string | undefined;
  /** Whose days and months are meant, as `America/Mexico_City`. Archives count theirs in UTC, which is the default. */
  readonly timeZone?: string | undefined;
  /** Part of the bet's id, of its game's name or of its provider's; or its whole nonce. */
  readonly search?: string | undefined;
  /** Only the hands with this kind of mistake. */
  readonly mistake?: string | undefined;
  /** Only the bets of one slice of the test for rigging, such as its `worst`. */
  readonly slice?: Slice | undefined;
  /** The order of a list, which is by date unless this is given. */
  readonly sort?: keyof typeof BET_ORDERS | undefined;
  readonly descending?: boolean | undefined;
}

type Test = (bet: Bet) => boolean;

function isInDates({ from, to, timeZone }: BetQuery): Test {
  const [first, last] = [from ? checkDay("from", from) : -Infinity, to ? checkDay("to", to) : Infinity];
  const dayOf = dayFinder(timeZone);
  return ({ time }) => {
    const day = time === undefined ? Number.NaN : dayOf(time);
    return day >= first && day <= last;
  };
}

/** Letters and digits alone, with no accents or case. */
const plain = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();

function isFoundBy(wanted: string): Test {
  // The operator prints ids with thousands separators.
  const digits = wanted.replace(/(?<=\d)[ .,](?=\d{3})/g, "");
  const words = /\p{L}/u.test(wanted) ? plain(wanted) : undefined;
  const isNamed = memoise((name: string | undefined) =>
    Boolean(words && name && plain(name).includes(words)),
  );
  return ({ id, iid, nonce, decoding, otherGame }) =>
    String(nonce) === digits ||
    (otherGame ? isNamed(otherGame.title) || isNamed(otherGame.provider) : isNamed(decoding.kind)) ||
    (digits.length > 5 && (id.includes(wanted) || Boolean(iid?.includes(digits))));
}

/** A copy with every key, for callers without types. */
export function checkQuery(query: BetQuery): BetQuery {
  const { show = "all", game, from, to, timeZone, search = "", mistake = "", ...others } = { ...query };
  const { sort = "date", descending, slice, ...unknown } = others;
  checkKeys(unknown, []);
  if (from) checkDay("from", from);
  if (to) checkDay("to", to);
  dayFinder(timeZone);
  return {
    show: checkAmong("show", { values: keysOf(BET_FILTERS) }, show),
    game: game ? (describe(game) as Kind) : undefined,
    from: from || undefined,
    to: to || undefined,
    timeZone,
    search: checkText("search", search).trim(),
    mistake: checkText("mistake", mistake),
    slice:
      slice &&
      ({ ...slice, by: checkAmong("slice", { values: ["game", "day", "stake"] }, slice.by) } as Slice),
    sort: checkAmong("sort", { values: keysOf(BET_ORDERS) }, sort),
    descending: descending === true,
  };
}

/** In order of time. */
export function selectBets(bets: readonly Bet[], query: BetQuery, verdicts: Verdicts): readonly Bet[] {
  const { show = "all", game, from, to, search, mistake, slice } = query;
  const tests: Test[] = [];
  if (game) tests.push((bet) => bet.decoding.kind === game);
  if (from || to) tests.push(isInDates(query));
  if (show !== "all") tests.push((bet) => BET_FILTERS[show](bet, verdicts));
  if (search) tests.push(isFoundBy(search));
  if (mistake) tests.push((bet) => mistakesIn(bet).some(({ kind }) => kind === mistake));
  if (slice)
    tests.push(
      (bet) =>
        isInSlice(slice, { game: bet.decoding.kind, time: bet.time, value: bet.value }) &&
        !bet.versions &&
        countsWins(recordedTrials(bet)),
    );
  return tests.reduce((left, passes) => left.filter(passes), bets);
}

/** `bets` are in order of time, which also settles ties. */
export function sortBets(bets: readonly Bet[], { sort = "date", descending }: BetQuery): readonly Bet[] {
  if (sort === "date") return descending ? bets.toReversed() : bets;
  const sign = descending ? -1 : 1;
  const keys = Float64Array.from(bets, (bet) => sign * (BET_ORDERS[sort](bet) ?? sign * Number.MAX_VALUE));
  return Array.from(bets.keys())
    .sort((a, b) => (keys[a] as number) - (keys[b] as number))
    .map((place) => at(bets, place));
}
