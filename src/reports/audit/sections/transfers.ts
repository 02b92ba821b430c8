import type { CoinTransfers, Transfers } from "../../../engine/audit/figures/transfer-totals.ts";
import { DOLLAR_COINS } from "../../../engine/audit/reading/dollar-coins.ts";
import { losesTransfers } from "../../../engine/audit/reading/files/file-report.ts";
import { DIRECTIONS, type Direction } from "../../../engine/audit/reading/transfers/transfer-file.ts";
import { DAY } from "../../../engine/calendar.ts";
import { sum } from "../../../engine/lists.ts";
import { transferWords } from "../../../i18n/messages/audit-transfer-words.ts";
import { nonEmpty } from "../../statement.ts";
import { type MaybeBlock, type MaybeSection, note, type Subject, section, table } from "../document.ts";
import { filterInWords } from "../filter-in-words.ts";

export const hasTransfers = ({ counts }: Transfers): boolean =>
  DIRECTIONS.some((direction) => counts[direction] !== undefined);

type CoinMoved = Pick<CoinTransfers, "currency" | "unpriced"> &
  Record<"deposited" | "withdrawn", number | undefined>;

export const overlaps = ({ deposited, withdrawn }: Transfers): boolean =>
  deposited === undefined || withdrawn === undefined;

/** A direction whose file is missing has no sum, which is not a sum of zero. */
export function coinsMoved({ coins, counts, deposited, withdrawn }: Transfers): CoinMoved[] {
  return coins.map((coin) => ({
    ...coin,
    deposited: counts.deposits === undefined || deposited === undefined ? undefined : coin.deposited,
    withdrawn: counts.withdrawals === undefined || withdrawn === undefined ? undefined : coin.withdrawn,
  }));
}

/** What was put in and taken out. It says what it leaves out, and gives a difference only of whole sums. */
export function transfersAnswer({ transfers: moved, report, query, language, format }: Subject): MaybeBlock {
  if (!hasTransfers(moved)) return false;
  const words = transferWords[language];
  const { deposited = 0, withdrawn = 0, unpricedBy, counts, coins } = moved;
  const head = { kind: "headline", ...(report.total > 0 && { question: words.question }) } as const;
  if (overlaps(moved)) return { ...head, isPartial: true, title: words.noTotal, lines: [words.overlap] };

  // With no price for any of them, the sum in dollars would be a false zero.
  const isInCoins = (way: Direction): boolean => unpricedBy[way] > 0 && unpricedBy[way] === counts[way];
  function sumOf(way: Direction, figure: "deposited" | "withdrawn"): string {
    if (!isInCoins(way)) return format.dollars(moved[figure] ?? 0);
    return format.list(
      coins.flatMap((coin) =>
        coin[figure] > 0 ? `${format.amount(coin[figure])} ${coin.currency.toUpperCase()}` : [],
      ),
    );
  }
  const unpriced = sum(DIRECTIONS.map((way) => (isInCoins(way) ? 0 : unpricedBy[way])));
  const isPartial = report.files.some(losesTransfers);
  const hasBoth = counts.deposits !== undefined && counts.withdrawals !== undefined;
  const [putIn, takenOut] = [sumOf("deposits", "deposited"), sumOf("withdrawals", "withdrawn")];
  const oneWay = counts.deposits === undefined ? words.withdrawalsOnly(takenOut) : words.depositsOnly(putIn);
  const difference = Math.abs(withdrawn - deposited);
  const isComparable = hasBoth && !isPartial && moved.unpriced === 0 && difference >= 0.005;
  return {
    ...head,
    isPartial,
    title: hasBoth ? words.both(putIn, takenOut) : oneWay,
    lines: nonEmpty(
      isComparable && words[withdrawn < deposited ? "lessOut" : "moreOut"](format.dollars(difference)),
      unpriced > 0 && words.withoutUnpriced(unpriced, format.number(unpriced)),
      ...DIRECTIONS.map((way) => counts[way] === undefined && words.missing[way]),
      isPartial && words.incomplete,
      filterInWords(query, language) && words.unfiltered,
      report.total === 0 && words.addBets,
    ),
  };
}

export function transfers({ transfers: moved, report, language, format, timeZone }: Subject): MaybeSection {
  const words = transferWords[language];
  const { counts, coins, period, unpriced } = moved;
  const columns = unpriced > 0 ? words.columns : words.columns.slice(0, -1);
  const orUnknown = (figure: number | undefined, write: (figure: number) => string): string =>
    figure === undefined ? "?" : write(figure);
  const rows = coinsMoved(moved).map((coin) =>
    [
      coin.currency.toUpperCase(),
      orUnknown(coin.deposited, format.amount),
      orUnknown(coin.withdrawn, format.amount),
      format.number(coin.unpriced),
    ].slice(0, columns.length),
  );
  // A date with no time of day is that date in every zone.
  const hasDaysOnly = period?.every((time) => time % DAY === 0);
  return (
    hasTransfers(moved) &&
    section(
      { id: "audit-transfers", title: words.title, open: report.total > 0 ? "if-wide" : "at-once" },
      table(words.title, columns, rows),
      note(
        period && `${format.period(period, hasDaysOnly ? "UTC" : timeZone)}.`,
        words.counts(orUnknown(counts.deposits, format.number), orUnknown(counts.withdrawals, format.number)),
        coins.some(({ currency }) => !DOLLAR_COINS.has(currency)) && words.pricing,
        words.notTheNet,
      ),
    )
  );
}
