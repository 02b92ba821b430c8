import type { CoinTransfers, Transfers } from "../../engine/audit/figures/transfer-totals.ts";
import { DOLLAR_COINS } from "../../engine/audit/reading/dollar-coins.ts";
import type { FileReport } from "../../engine/audit/reading/files/file-report.ts";
import { losesTransfers } from "../../engine/audit/reading/files/file-report.ts";
import { DIRECTIONS } from "../../engine/audit/reading/transfers/transfer-file.ts";
import { DAY } from "../../engine/calendar.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { FORMATS } from "../../i18n/format.ts";
import { transferWords } from "../../i18n/messages/audit-transfer-words.ts";
import type { Statement } from "../statement.ts";
import { nonEmpty } from "../statement.ts";

export const hasTransfers = ({ counts }: Transfers): boolean =>
  DIRECTIONS.some((direction) => counts[direction] !== undefined);

type CoinMoved = Pick<CoinTransfers, "currency" | "unpriced"> &
  Record<"deposited" | "withdrawn", number | undefined>;

/** A direction whose file is missing has no sum, which is not a sum of zero. */
export function coinsMoved({ coins, counts }: Transfers): CoinMoved[] {
  return coins.map((coin) => ({
    ...coin,
    deposited: counts.deposits === undefined ? undefined : coin.deposited,
    withdrawn: counts.withdrawals === undefined ? undefined : coin.withdrawn,
  }));
}

export const amountMoved = (amount: number | undefined, language: Language): string =>
  amount === undefined ? "?" : FORMATS[language].amount(amount);

/** What was put in and taken out. The sentence itself says what it leaves out, and gives a difference only of whole sums. */
export function transfersStatement(
  transfers: Transfers,
  files: readonly FileReport[],
  timeZone: string,
  language: Language,
): Statement {
  const words = transferWords[language];
  const format = FORMATS[language];
  const { deposited, withdrawn, unpriced, counts, coins, period } = transfers;
  const isWhole = !files.some(losesTransfers);
  const hasBoth = counts.deposits !== undefined && counts.withdrawals !== undefined;
  const [putIn, takenOut] = [format.dollars(deposited), format.dollars(withdrawn)];
  const oneWay = counts.deposits === undefined ? words.withdrawalsOnly(takenOut) : words.depositsOnly(putIn);
  const difference = Math.abs(withdrawn - deposited);
  const sentence = nonEmpty(
    hasBoth ? words.both(putIn, takenOut) : oneWay,
    hasBoth &&
      isWhole &&
      unpriced === 0 &&
      difference >= 0.005 &&
      words[withdrawn < deposited ? "lessOut" : "moreOut"](format.dollars(difference)),
    unpriced > 0 && words.withoutUnpriced(unpriced, format.number(unpriced)),
  ).join(", ");
  // A date with no time of day is that date in every zone.
  const hasDaysOnly = period?.every((time) => time % DAY === 0);
  const written = (count: number | undefined): string => (count === undefined ? "?" : format.number(count));
  return {
    tone: "info",
    title: `${nonEmpty(sentence, ...DIRECTIONS.map((way) => counts[way] === undefined && words.missing[way]), !isWhole && words.incomplete).join("; ")}.`,
    lines: nonEmpty(
      period && `${format.period(period, hasDaysOnly ? "UTC" : timeZone)}.`,
      words.counts(written(counts.deposits), written(counts.withdrawals)),
      coins.some(({ currency }) => !DOLLAR_COINS.has(currency)) && words.pricing,
      words.notTheNet,
    ),
  };
}
