import type { ReactNode } from "react";
import type { Doubt } from "../../engine/model/doubts.ts";
import { useGameFormat } from "../../i18n/language.ts";
import { Notice } from "../../ui/controls/notice.tsx";

export function DoubtNote(doubt: Doubt): ReactNode {
  return (
    <Notice tone="warn" data-testid="doubt" data-doubt={doubt.code}>
      {useGameFormat().doubt(doubt)}
    </Notice>
  );
}
