import type { ReactNode } from "react";
import type { DoubtCode } from "../../engine/model/evidence.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { doubtWords } from "../../i18n/messages/doubts.ts";
import { Notice } from "../../ui/controls/notice.tsx";

export function DoubtNote({
  code,
  figures = [],
}: {
  code: DoubtCode;
  figures?: readonly number[];
}): ReactNode {
  const words = useWords(doubtWords);
  const format = useFormat();
  return (
    <Notice tone="warn" data-testid="doubt" data-doubt={code}>
      {words[code](...figures.map(format.multiplier))}
    </Notice>
  );
}
