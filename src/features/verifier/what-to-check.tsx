import type { ReactNode } from "react";
import { useWords } from "../../i18n/language.ts";
import { whatToCheckWords } from "../../i18n/messages/what-to-check-words.ts";
import { TextList } from "../../ui/controls/list-views.tsx";

/** For a player whose game showed another result: the innocent causes first. */
export function WhatToCheck({ of }: { of: "bet" | "round" }): ReactNode {
  return <TextList items={useWords(whatToCheckWords)[of]} ordered />;
}
