import type { ReactNode } from "react";
import { attempt } from "../../../engine/errors.ts";
import { useFormat } from "../../../i18n/language.ts";
import { readLimit } from "../../../input/read-limits.ts";
import type { Block } from "../../../reports/audit/document.ts";
import { ErrorMessage } from "../../../ui/controls/field.tsx";
import { BothReadings, FigureInput } from "../../../ui/controls/figure-field.tsx";
import { useView } from "../store/view-store.ts";

export function LimitField({ name, label, value, figure }: Extract<Block, { kind: "limit" }>): ReactNode {
  const { formula } = useFormat();
  const text = useView((view) => view.limits[name]) ?? formula(value);
  const limit = attempt(() => readLimit(name, text));
  const typed = {
    value: text,
    onText: (next: string) => useView.setState(({ limits }) => ({ limits: { ...limits, [name]: next } })),
  };
  return (
    <>
      <label className="grid grid-cols-[1fr_5rem_minmax(5.5rem,auto)] items-center gap-2 text-sm">
        {label}
        <FigureInput
          kind="money"
          name={name}
          className="input px-2 text-right"
          aria-invalid={typeof limit !== "number"}
          {...typed}
        />
        {/* The figure is of the limit that was last worked out, which may not be this one yet. */}
        <output className="text-right font-semibold">{limit === Number(value) ? figure : "…"}</output>
      </label>
      {typeof limit !== "number" && <ErrorMessage error={limit} />}
      {typeof limit !== "number" && <BothReadings {...typed} />}
    </>
  );
}
