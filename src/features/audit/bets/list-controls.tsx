import type { ReactNode } from "react";
import type { BetQuery } from "../../../engine/audit/figures/query.ts";
import { at, keysOf } from "../../../engine/lists.ts";
import { useWords } from "../../../i18n/language.ts";
import { auditWords } from "../../../i18n/messages/audit-words.ts";
import { SelectField, TextField } from "../../../ui/controls/field.tsx";
import { FilterNote, Narrowed } from "../report-filter.tsx";
import { changeView, useView } from "../store/view-store.ts";

export type Show = NonNullable<BetQuery["show"]>;

/** Which bets the list holds, and in what order. */
export function ListControls({ show }: { show: Show }): ReactNode {
  const { list: words } = useWords(auditWords);
  const { search, only, sort, descending } = useView();
  const orders = keysOf(words.orders).flatMap((key) =>
    words.orders[key].map((name, place) => ({ name, sort: key, descending: place === 1 })),
  );
  const isSearch = search.trim() !== "";
  return (
    <>
      {!isSearch && <FilterNote />}
      {!isSearch && only && (
        <Narrowed text={only.named} undo={words.everyHand} onUndo={() => changeView({ only: undefined })} />
      )}
      <div className="grid grid-cols-2 items-end gap-3 *:last:col-span-2 sm:grid-cols-3 sm:*:last:col-span-1">
        <SelectField
          name="show"
          label={words.show}
          value={isSearch ? "all" : show}
          choices={Object.entries(words.filters)}
          onText={(next) => changeView({ show: next as Show, search: "" })}
        />
        <SelectField
          name="sort"
          label={words.sort}
          value={String(orders.findIndex((order) => order.sort === sort && order.descending === descending))}
          choices={orders.map(({ name }, place) => [String(place), name])}
          onText={(place) => {
            const { name: _, ...order } = at(orders, Number(place));
            changeView(order);
          }}
        />
        <TextField label={words.search} value={search} onText={(text) => changeView({ search: text })} />
      </div>
    </>
  );
}
