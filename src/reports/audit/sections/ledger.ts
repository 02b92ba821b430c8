import type { Dollars, Ledger } from "../../../engine/audit/figures/dollars.ts";
import { keysOf, sum } from "../../../engine/lists.ts";
import { checkWords } from "../../../i18n/messages/audit-check-words.ts";
import { costWords } from "../../../i18n/messages/audit-cost-words.ts";
import { auditWords } from "../../../i18n/messages/audit-words.ts";
import { scaleOver } from "../../scale.ts";
import { type Block, type MaybeSection, note, type Subject, section, table, text } from "../document.ts";
import { decisionInWords, nameOfKind } from "../naming.ts";
import { headed } from "../scope-in-words.ts";

/** Seven figures are rounded, each by half a cent at most. A larger gap is a fault, and is left to show. */
const MOST_ROUNDING = 3;

export const inCents = (dollars: number): number => Math.sign(dollars) * Math.round(100 * Math.abs(dollars));

/** The ledger as it is shown, with the payouts in doubt on a line of their own. */
type ShownLedger = Record<keyof Ledger | "inDoubt", number>;

/** In whole cents that add up to the net as it is shown. What rounding leaves over goes to a line that is a remainder itself. */
export function roundedLedger({
  ledger: { luck, unmeasured, ...costs },
  inDoubt,
  net,
}: Dollars): ShownLedger {
  const exact = { ...costs, inDoubt, luck, unmeasured: unmeasured - inDoubt };
  const lines = keysOf(exact);
  const gap = inCents(net) - sum(lines.map((line) => inCents(exact[line])));
  const remainder = (["unmeasured", "luck"] as const).find((line) => inCents(exact[line]) !== 0) ?? "house";
  const rounded = (line: keyof ShownLedger): number =>
    (inCents(exact[line]) + (line === remainder && Math.abs(gap) <= MOST_ROUNDING ? gap : 0)) / 100;
  return Object.fromEntries(lines.map((line) => [line, rounded(line)])) as ShownLedger;
}

function ledgerSum({ dollars, language, format }: Subject): Block {
  const { ledger: names, ledgerNotes: notes, ...words } = costWords[language];
  const [rounded, { underpaid, overpaid }] = [roundedLedger(dollars), dollars.owed];
  const misPaid =
    overpaid.bets === 0 ? names.underpaid : underpaid.bets === 0 ? names.overpaid : names.misPaid;
  let total = 0;
  const lines = keysOf(rounded)
    .filter((line) => rounded[line] !== 0)
    .map((line) => {
      const from = total;
      total += rounded[line];
      return { text: line === "underpaid" ? misPaid : names[line], note: notes[line] ?? "", from, to: total };
    });
  lines.push({ text: names.net, note: words.staked(format.dollars(dollars.staked)), from: 0, to: total });
  const { placeOf } = scaleOver(lines.map(({ to }) => to));
  return {
    kind: "sum",
    id: "audit-ledger",
    lines: lines.map(({ from, to, ...line }) => ({
      ...line,
      figure: format.signedDollars(to - from),
      span: [placeOf(from), placeOf(to)],
    })),
  };
}

export function mistakes({ dollars, language, format }: Subject): MaybeSection {
  const { mistakes: words } = costWords[language];
  const { kinds, count, decisions } = dollars.mistakes;
  const items = kinds.map(({ game, kind, count: times, cost }) => {
    const { made, best } = decisionInWords(game, kind, language);
    return {
      text: words.kind(nameOfKind(game, checkWords[language]), made, times, format.number(times), best),
      figure: format.dollars(cost),
      action: {
        bets: { show: "all", mistake: kind },
        named: auditWords[language].list.onlyMistake(made),
      } as const,
    };
  });
  return (
    count > 0 &&
    section(
      { id: "audit-mistakes", title: words.title, open: "if-asked" },
      text(words.howMany(format.number(count), format.number(decisions)), words.stillLoses),
      { kind: "list", items },
    )
  );
}

export function coins({ coins: all, dollars, language, format }: Subject): MaybeSection {
  const words = costWords[language];
  const percent = (share: number | undefined): string => (share === undefined ? "–" : format.percent(share));
  const leftOut = keysOf(dollars.leftOut).map(
    (reason) => `${words.leftOut[reason]} (${format.number(dollars.leftOut[reason] ?? 0)})`,
  );
  return section(
    { title: words.coins, open: dollars.bets === 0 ? "at-once" : "if-asked" },
    table(
      words.coins,
      words.coinColumns,
      all.map(({ currency, staked, returned, rtp, expectedRtp }) => [
        currency.toUpperCase(),
        ...[format.amount(staked), format.amount(returned), percent(rtp), percent(expectedRtp)],
      ]),
    ),
    note(
      words.counted(format.number(dollars.bets)),
      leftOut.length > 0 && words.leftOutList(format.list(leftOut)),
      dollars.unknownEdge > 0 && words.unknownEdge(format.number(dollars.unknownEdge)),
      words.method,
    ),
  );
}

export function ledger(subject: Subject): MaybeSection {
  const { dollars, language } = subject;
  const title = headed(costWords[language].title, dollars.scope, subject);
  return section({ id: "audit-cost", title }, dollars.staked > 0 && ledgerSum(subject));
}
