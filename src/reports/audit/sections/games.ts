/** Where the money went: by kind of game, by game and by month. A game's net is mostly luck, so its cost sets the order. */
import { storyWords } from "../../../i18n/messages/audit-story-words.ts";
import { type MaybeBlock, type MaybeSection, note, type Subject, section, table } from "../document.ts";
import { costsByGame, type NamedCost } from "../naming.ts";

/** The costliest comes first, and so do the worst result and the most played. */
const SORTING = { column: 1, descending: [false, true, false, true, true, false] };
const SHOWN_AT_FIRST = 10;

function costTable(label: string, rows: readonly NamedCost[], { language, format }: Subject): MaybeBlock {
  const { where: words } = storyWords[language];
  const decimals = rows.some(({ staked }) => staked >= 10_000) ? 0 : 2;
  const money = (figure: number): string => format.number(figure, decimals, decimals);
  const written = rows.map(({ name, cost, bets, staked, returned, net, edge, unknownEdge }) => {
    const stated = unknownEdge > 0 ? "?" : format.percent(1 + edge / staked, 1);
    return {
      cells: [
        ...[name, unknownEdge === bets ? "?" : money(cost), money(net), money(staked), format.number(bets)],
        staked > 0 ? `${format.percent(returned / staked, 1)} (${stated})` : "–",
      ],
      order: [name, cost, net, staked, bets, staked > 0 ? returned / staked : 0],
    };
  });
  const columns = [label, words.cost, words.net, words.staked, words.bets, words.returned];
  return {
    kind: "table",
    label,
    columns,
    rows: written,
    sorting: SORTING,
    search: rows.length > SHOWN_AT_FIRST ? words.search : undefined,
  };
}

export function games(subject: Subject): MaybeSection {
  const { dollars, language, format } = subject;
  const { where: words } = storyWords[language];
  const sections = dollars.sections
    .map((row) => ({
      ...row,
      name: words.sections[row.key],
      cost: (row.key === "operator" ? dollars.mistakes.cost : 0) - row.edge,
    }))
    .sort((a, b) => b.cost - a.cost);
  const months = dollars.months.map(({ key, bets, staked, net }) => [
    format.month(key),
    format.cents(net),
    format.cents(staked),
    format.number(bets),
  ]);
  return section(
    { id: "audit-where", title: words.title, open: "if-wide" },
    sections.length > 1 && costTable(words.section, sections, subject),
    costTable(words.game, costsByGame(dollars, language), subject),
    note(words.whatCostIs, words.gap),
    months.length > 1 && table(words.month, [words.month, words.net, words.staked, words.bets], months),
  );
}
