import type { ReactNode } from "react";
import type { DecimalText } from "../../engine/estimator/decimal.ts";
import { estimate } from "../../engine/estimator/estimate.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { estimatorWords } from "../../i18n/messages/estimator.ts";
import type { Figures } from "../../input/read-estimate.ts";

/** The total staked, split into what comes back and what does not. */
export function HandleBar({ figures, rtp }: { figures: Figures; rtp: DecimalText }): ReactNode {
  const words = useWords(estimatorWords);
  const format = useFormat();
  const { expectedReturn, expectedLoss } = estimate({ ...figures, rtp });
  return (
    <figure>
      <div aria-hidden="true" className="flex h-9 gap-0.5 overflow-hidden rounded-lg">
        <div
          className="flex items-center overflow-hidden bg-accent text-sm font-semibold whitespace-nowrap text-on-accent"
          style={{ flex: Number(rtp) }}
        >
          <span className="px-2.5">{format.percentage(rtp)}</span>
        </div>
        <div className="bg-hue-red" style={{ flex: 100 - Number(rtp) }} />
      </div>
      <figcaption className="mt-1 flex flex-wrap justify-between gap-x-4 text-sm">
        <span>
          <span className="sr-only">{format.percentage(rtp)}. </span>
          {words.comesBack}: ${format.cents(expectedReturn)}
        </span>
        <span className="ml-auto font-semibold text-bad">
          {words.isLost}: ${format.cents(expectedLoss)}
        </span>
      </figcaption>
    </figure>
  );
}
