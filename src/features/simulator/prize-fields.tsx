import type { ReactNode } from "react";
import { at } from "../../engine/lists.ts";
import { MAX_PRIZES } from "../../engine/simulator/limits.ts";
import { useWords } from "../../i18n/language.ts";
import { simulatorWords } from "../../i18n/messages/simulator-words.ts";
import { Form } from "../../input/form.ts";
import type { PrizeRow } from "../../input/read-prizes.ts";
import { readPrizeRows, writePrizeRows } from "../../input/read-prizes.ts";
import { ErrorMessage } from "../../ui/controls/field.tsx";
import { BothReadings, FigureInput } from "../../ui/controls/figure-field.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import { editParams } from "../../ui/links/route-store.ts";

const BLANK: PrizeRow = ["", ""];

const setRows = (rows: readonly PrizeRow[]): void => editParams({ prizes: writePrizeRows(rows) });

export function PrizeFields({ form }: { form: Form }): ReactNode {
  const { prizes: words, fields } = useWords(simulatorWords);
  const typed = new Form(form.params).read("prizes", readPrizeRows)?.slice(0, MAX_PRIZES);
  const rows = typed?.length ? typed : [BLANK];
  const columns = [words.multiplier, words.chance];
  const error = form.error("prizes");
  return (
    <fieldset aria-label={fields.prizes} className="stack gap-2">
      <div className="grid grid-cols-[1fr_1fr_auto] gap-1.5 text-sm font-medium">
        {columns.map((name) => (
          <span key={name} aria-hidden="true">
            {name}
          </span>
        ))}
        <span />
        {rows.flatMap((row, place) => [
          ...columns.map((name, column) => {
            const cell = {
              value: at(row, column),
              onText: (text: string) =>
                setRows(rows.with(place, column === 0 ? [text, row[1]] : [row[0], text])),
            };
            return (
              <div key={`${place} ${name}`}>
                <FigureInput
                  kind="multiplier"
                  name={`prize-${place}-${column}`}
                  aria-label={`${name}, ${place + 1}`}
                  className="input font-normal"
                  {...cell}
                />
                {column === 0 && <BothReadings {...cell} />}
              </div>
            );
          }),
          <button
            key={place}
            type="button"
            className="button w-11 px-0"
            aria-label={words.remove(place + 1)}
            onClick={() => setRows(rows.toSpliced(place, 1))}
          >
            <Icon name="cross" />
          </button>,
        ])}
      </div>
      {error ? <ErrorMessage error={error} /> : <p className="note">{words.rest}</p>}
      <button
        type="button"
        className="button self-start"
        disabled={rows.length >= MAX_PRIZES}
        onClick={() => setRows([...rows, BLANK])}
      >
        {words.add}
      </button>
    </fieldset>
  );
}
