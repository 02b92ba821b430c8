import type { ReactNode } from "react";
import type { Transfers } from "../../../engine/audit/figures/transfer-totals.ts";
import type { FileReport } from "../../../engine/audit/reading/files/file-report.ts";
import { useFormat, useLanguage, useWords } from "../../../i18n/language.ts";
import { transferWords } from "../../../i18n/messages/audit-transfer-words.ts";
import { amountMoved, coinsMoved, transfersStatement } from "../../../reports/audit/transfers-in-words.ts";
import { useFirstOf } from "../../../ui/controls/list-views.tsx";
import { Table } from "../../../ui/controls/table.tsx";
import { FoldedCard } from "../report-card.tsx";
import { useFilterText } from "../report-filter.tsx";
import { TIME_ZONE } from "../store/view-store.ts";

export function TransfersCard({
  transfers,
  files,
}: {
  transfers: Transfers;
  files: readonly FileReport[];
}): ReactNode {
  const words = useWords(transferWords);
  const language = useLanguage();
  const format = useFormat();
  const isFiltered = useFilterText() !== "";
  const { title, lines } = transfersStatement(transfers, files, TIME_ZONE, language);
  const [coins, more] = useFirstOf(coinsMoved(transfers), 20);
  const columns = transfers.unpriced > 0 ? words.columns : words.columns.slice(0, -1);
  return (
    <FoldedCard title={words.title} data-testid="audit-transfers">
      <p className="font-medium">
        {title} {isFiltered && words.unfiltered}
      </p>
      <Table
        label={words.title}
        columns={columns}
        rows={coins.map(({ currency, deposited, withdrawn, unpriced }) => ({
          cells: [
            currency.toUpperCase(),
            amountMoved(deposited, language),
            amountMoved(withdrawn, language),
            format.number(unpriced),
          ].slice(0, columns.length),
        }))}
      />
      {more}
      <p className="note">{lines.join(" ")}</p>
    </FoldedCard>
  );
}
