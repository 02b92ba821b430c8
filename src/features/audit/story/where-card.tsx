import type { ReactNode } from "react";
import type { KeyedCost } from "../../../engine/audit/figures/cost.ts";
import type { Dollars } from "../../../engine/audit/figures/dollars.ts";
import { useFormat, useWords } from "../../../i18n/language.ts";
import { checkWords } from "../../../i18n/messages/audit-check-words.ts";
import { storyWords } from "../../../i18n/messages/audit-story-words.ts";
import { nameOfKind } from "../../../reports/audit/naming.ts";
import { FoldedCard } from "../report-card.tsx";
import { CostTable } from "./cost-table.tsx";

export function WhereCard({ dollars }: { dollars: Dollars }): ReactNode {
  const { where: words } = useWords(storyWords);
  const checks = useWords(checkWords);
  const format = useFormat();
  const { sections, games, titles, providers, months } = dollars;

  function table<Key>(
    heading: string,
    rows: readonly KeyedCost<Key>[],
    nameOf: (key: Key) => string,
  ): ReactNode {
    return (
      rows.length > 0 && (
        <CostTable
          heading={heading}
          sortedBy="net"
          rows={rows.map((row) => ({ ...row, name: nameOf(row.key) || "?" }))}
        />
      )
    );
  }

  return (
    <FoldedCard title={words.title} data-testid="audit-where">
      <p className="note">{words.gap}</p>
      <div className="-mb-4 gap-10 lg:columns-2">
        {sections.length > 1 && table(words.section, sections, (key) => words.sections[key])}
        {table(
          words.game,
          games.filter(({ key }) => key !== "other-studio"),
          (key) => nameOfKind(key, checks),
        )}
        {table(words.studioTitle, titles, String)}
        {providers.some(({ key }) => key) && table(words.provider, providers, String)}
        {months.length > 1 && (
          <CostTable
            heading={words.month}
            sortedBy="name"
            rows={months.map((row) => ({ ...row, name: format.month(row.key), rank: row.key }))}
          />
        )}
      </div>
    </FoldedCard>
  );
}
