/** What would have changed the cost. It describes, and never suggests that a limit makes play safe. */
import type { Raising } from "../../../engine/audit/figures/habits.ts";
import { LIMITS } from "../../../engine/audit/figures/limits.ts";
import { at } from "../../../engine/lists.ts";
import { habitWords } from "../../../i18n/messages/audit-habit-words.ts";
import { helpWords } from "../../../i18n/messages/help-words.ts";
import { type Block, type MaybeSection, note, type Subject, section, table, text } from "../document.ts";
import { headed } from "../scope-in-words.ts";

/** With fewer on either side, two shares would differ by chance alone. */
const FEWEST_PAIRS = 50;

export function limits(subject: Subject): MaybeSection {
  const { habits, dollars, language, format } = subject;
  const { limits: words } = habitWords[language];
  const { anywhere } = helpWords[language];
  const rows = LIMITS.map((name): Block => {
    const saved = habits.saved[name];
    return {
      kind: "limit",
      name,
      label: words.names[name],
      value: String(habits.limits[name]),
      figure: format.dollars(saved, saved < 100 ? 2 : 0),
    };
  });
  const isCostKnown = dollars.unknownEdge < dollars.bets;
  return section(
    { id: "audit-limits", title: headed(words.title, habits.scope, subject) },
    ...(isCostKnown ? [text(words.intro), ...rows, note(words.caveat)] : []),
    text(words.howTo),
    { kind: "control", name: "help", lines: [words.help(anywhere.name, anywhere.site)] },
  );
}

export function stakes({
  habits: { raising, usualStakes },
  dollars,
  language,
  format,
}: Subject): MaybeSection {
  const { stakes: words } = habitWords[language];
  function row(name: string, { afterLoss, afterWin }: Raising): string[][] {
    const cells = [afterLoss, afterWin].map(({ bets, raised }) =>
      words.outOf(format.percent(raised / bets, 1), format.number(raised), format.number(bets)),
    );
    return Math.min(afterLoss.bets, afterWin.bets) >= FEWEST_PAIRS ? [[name, ...cells]] : [];
  }
  const isLargeApart = raising.large.afterLoss.bets < raising.all.afterLoss.bets;
  const raises = [
    ...row(words.all, raising.all),
    ...(isLargeApart ? row(words.large(format.dollars(raising.largeFrom)), raising.large) : []),
  ];
  const staked = new Map(dollars.months.map((month) => [month.key, month.staked]));
  const months = usualStakes.map(({ key, median }) => [
    format.month(key),
    format.dollars(median),
    format.percent((staked.get(key) ?? 0) / dollars.staked, 0),
  ]);
  const inWords = ([month = "", median = ""]: readonly string[]): string => words.inMonth(median, month);
  return section(
    { id: "audit-stakes", title: words.title, open: "if-wide" },
    text(raises.length > 0 && words.raising),
    table(words.title, words.raisingColumns, raises),
    months.length > 1 && text(words.moved(inWords(at(months, 0)), inWords(at(months, months.length - 1)))),
    months.length > 1 && table(at(words.monthColumns, 1), words.monthColumns, months),
  );
}
