import type { ReactNode } from "react";
import type { Statement } from "../../../reports/statement.ts";

export function AnswerInWords({ title, lines }: Statement): ReactNode {
  return (
    <>
      {title && <p className="text-lg font-semibold">{title}</p>}
      <p>{lines.join(" ")}</p>
    </>
  );
}
