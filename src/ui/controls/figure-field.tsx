/** Fields for a sum or a multiplier, which take it in the reader's own marks. */
import type { ComponentProps, ReactNode } from "react";
import { useState } from "react";
import { InputError } from "../../engine/errors.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { formWords } from "../../i18n/messages/form-words.ts";
import { ownMarksOf, READER } from "../../i18n/region.ts";
import type { FigureKind } from "../../input/two-readings.ts";
import { settleFigure, twoReadingsOf } from "../../input/two-readings.ts";
import { TextField, VERBATIM } from "./field.tsx";

interface TypedFigure {
  value: string;
  onText(text: string): void;
}

/** The field goes on showing "1,500", while `onText` is given "1500". */
function useTypedFigure(kind: FigureKind, { value, onText }: TypedFigure): TypedFigure {
  const { marks } = useFormat();
  const [last, setLast] = useState<{ typed: string; settled: string }>();
  return {
    value: last?.settled === value ? last.typed : value,
    onText(typed) {
      // Someone who reads a page in other marks than their own may mean either.
      const settled = marks.group === ownMarksOf(READER).group ? settleFigure(typed, kind, marks) : typed;
      setLast({ typed, settled });
      onText(settled);
    },
  };
}

/** A button for each reading of a figure that has two. */
export function BothReadings({ value, onText }: TypedFigure): ReactNode {
  const words = useWords(formWords);
  const { marks } = useFormat();
  const readings = twoReadingsOf(value);
  if (!readings) return null;
  const { before, after, asThousands, asDecimals } = readings;
  return (
    <div className="mt-1 flex flex-wrap gap-1.5">
      <button type="button" className="button" onClick={() => onText(asThousands)}>
        {before + after}
      </button>
      <button type="button" className="button" onClick={() => onText(asDecimals)}>
        {words.withDecimals(before + marks.decimal + after)}
      </button>
    </div>
  );
}

export function FigureField({
  kind = "money",
  ...field
}: { kind?: FigureKind } & ComponentProps<typeof TextField>): ReactNode {
  const { error, value, onText } = field;
  return (
    <div className="min-w-0">
      <TextField inputMode="decimal" {...field} {...useTypedFigure(kind, field)} />
      {error instanceof InputError && error.code === "ambiguous" && <BothReadings {...{ value, onText }} />}
    </div>
  );
}

/** With no label or message of its own, for a cell or a sentence. */
export function FigureInput({
  kind,
  value,
  onText,
  ...input
}: { kind: FigureKind } & TypedFigure & ComponentProps<"input">): ReactNode {
  const figure = useTypedFigure(kind, { value, onText });
  return (
    <input
      inputMode="decimal"
      {...VERBATIM}
      {...input}
      value={figure.value}
      onChange={({ target }) => figure.onText(target.value)}
    />
  );
}
