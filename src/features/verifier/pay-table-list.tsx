import type { ReactNode } from "react";
import { at } from "../../engine/lists.ts";
import type { Item } from "../../engine/model/choices.ts";
import type { PayTable } from "../../engine/model/pay-table.ts";
import type { Payout } from "../../engine/model/prizes.ts";
import type { GameFormat } from "../../i18n/games/game-format.ts";
import { useGameFormat, useWords } from "../../i18n/language.ts";
import { payTableWords } from "../../i18n/messages/pay-table-words.ts";
import { capitalise } from "../../i18n/text.ts";
import { StarNote, starred } from "../../ui/bet/unconfirmed.tsx";
import { Table } from "../../ui/controls/table.tsx";

/** `bare` leaves out the sign, where four columns must fit a phone. */
function writePay(payout: Payout, format: GameFormat, bare: boolean): string {
  if (!bare) return starred(format.multiplier(payout.multiplier), payout);
  return payout.multiplier === 0 ? "–" : starred(format.number(payout.multiplier), payout);
}

function PayTableView({ table: { by, columns, rows } }: { table: PayTable }): ReactNode {
  const words = useWords(payTableWords);
  const format = useGameFormat();
  const nameOf = (id: Item): string =>
    typeof id === "number" ? format.number(id) : capitalise(format.term(id));
  const { name, chance, rtp } = at(rows, 0);
  const { title, note } = words.tables[by];
  return (
    <>
      {note && <p className="note">{format.prose(note)}</p>}
      <Table
        label={title}
        columns={[
          ...(name === undefined ? [] : [title]),
          ...(columns?.map(nameOf) ?? [words.pays]),
          ...(chance === undefined ? [] : [words.chance]),
          ...(rtp === undefined ? [] : [words.rtp]),
        ]}
        rows={rows.map((row) => ({
          cells: [
            ...(row.name === undefined ? [] : [nameOf(row.name)]),
            ...row.pays.map((payout) => writePay(payout, format, row.pays.length > 2)),
            ...(row.chance === undefined ? [] : [format.chance(row.chance)]),
            ...(row.rtp === undefined ? [] : [format.percent(row.rtp)]),
          ],
          mark: row.hit && words.hit,
        }))}
      />
    </>
  );
}

export function PayTables({ tables }: { tables: readonly PayTable[] }): ReactNode {
  const payouts = tables.flatMap(({ rows }) => rows.flatMap(({ pays }) => pays));
  return (
    <>
      <StarNote payouts={payouts} />
      {tables.map((table) => (
        <PayTableView key={table.by} table={table} />
      ))}
    </>
  );
}
