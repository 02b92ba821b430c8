import type { ReactNode } from "react";
import { isConfirmed } from "../../engine/model/evidence.ts";
import type { Payout } from "../../engine/model/prizes.ts";
import { useWords } from "../../i18n/language.ts";
import { payTableWords } from "../../i18n/messages/pay-table-words.ts";

/** A prize's figure, with a star if nothing confirms it. */
export function starred(figure: string, { evidence }: Payout): string {
  return isConfirmed(evidence) ? figure : `${figure}*`;
}

/** Explains the stars, if any of the prizes shown has one. */
export function StarNote({ payouts }: { payouts: readonly Payout[] }): ReactNode {
  const { secondHand } = useWords(payTableWords);
  if (payouts.every(({ evidence }) => isConfirmed(evidence))) return null;
  return (
    <p className="text-sm text-warn" data-testid="second-hand">
      {secondHand}
    </p>
  );
}
