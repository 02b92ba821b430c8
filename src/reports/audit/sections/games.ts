/** Where the money was staked: by kind of game, by game and by month. */
import type { Cost } from "../../../engine/audit/figures/cost.ts";
import { storyWords } from "../../../i18n/messages/audit-story-words.ts";
import { type MaybeBlock, type MaybeSection, note, type Subject, section } from "../document.ts";
import { costsByGame } from "../naming.ts";

/** `rank` is its place when sorted by name, where that is not alphabetical. */
type Row = Cost & { readonly name: string; readonly rank?: number };

/** The most played comes first, and so does the worst result. */
const DESCENDING = [false, true, true, false, false];
const [BY_NAME, BY_NET] = [0, 3];

function costTable(
  label: string,
  rows: readonly Row[],
  column: number,
  { language, format }: Subject,
): MaybeBlock {
  const { where: words } = storyWords[language];
  const decimals = rows.some(({ staked }) => staked >= 10_000) ? 0 : 2;
  const written = rows.map(({ name, rank, bets, staked, returned, net, edge, unknownEdge }) => {
    const stated = unknownEdge > 0 ? "?" : format.percent(1 + edge / staked, 1);
    return {
      cells: [
        ...[
          name,
          format.number(bets),
          ...[staked, net].map((figure) => format.number(figure, decimals, decimals)),
        ],
        staked > 0 ? `${format.percent(returned / staked, 1)} (${stated})` : "–",
      ],
      order: [rank ?? name, bets, staked, net, staked > 0 ? returned / staked : 0],
    };
  });
  const columns = [label, words.bets, words.staked, words.net, words.returned];
  return { kind: "table", label, columns, rows: written, sorting: { column, descending: DESCENDING } };
}

export function games(subject: Subject): MaybeSection {
  const { dollars, language, format } = subject;
  const { where: words } = storyWords[language];
  const byNet = (a: Row, b: Row): number => a.net - b.net;
  const sections = dollars.sections.map((row) => ({ ...row, name: words.sections[row.key] }));
  const months = dollars.months.map((row) => ({ ...row, name: format.month(row.key), rank: row.key }));
  return section(
    { id: "audit-where", title: words.title, open: "if-wide" },
    sections.length > 1 && costTable(words.section, sections.sort(byNet), BY_NET, subject),
    costTable(words.game, costsByGame(dollars, language).sort(byNet), BY_NET, subject),
    note(words.gap),
    months.length > 1 && costTable(words.month, months, BY_NAME, subject),
  );
}
