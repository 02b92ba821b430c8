import type { ReactNode } from "react";
import { create } from "zustand";
import { useWords } from "../../i18n/language.ts";
import { taskWords } from "../../i18n/messages/task-words.ts";
import type { DecimalMark } from "../../reports/csv.ts";
import { Segmented } from "../controls/segmented.tsx";

const MARKS: readonly DecimalMark[] = [",", "."];

/** A spreadsheet takes its mark from the system's region, of which the browser's own is only a hint. */
export const useDecimalMark = create<DecimalMark>(() => ((0.5).toLocaleString().includes(",") ? "," : "."));

export function DecimalMarkField(): ReactNode {
  const words = useWords(taskWords);
  return (
    <div className="max-w-sm">
      <Segmented
        legend={words.decimalMark}
        values={MARKS}
        value={useDecimalMark()}
        nameOf={(mark) => words.marks[mark]}
        onChoose={(mark) => useDecimalMark.setState(mark)}
      />
    </div>
  );
}
