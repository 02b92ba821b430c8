import type { ReactNode } from "react";
import type { DecimalText } from "../../engine/estimator/decimal.ts";
import { estimate } from "../../engine/estimator/estimate.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { estimatorWords } from "../../i18n/messages/estimator-words.ts";
import type { Figures } from "../../input/read-estimate.ts";

/** The total staked, split into what comes back and what does not. */
export function HandleBar({ figures, rtp }: { figures: Figures; rtp: DecimalText }): ReactNode {
  const words = useWords(estimatorWords);
  const format = useFormat();
  const { expectedReturn, expectedLoss } = estimate({ ...figures, rtp });
  return (
    <figure>
      {/* Attributes set the widths, because the security policy drops a prerendered `style`. */}
      <svg aria-hidden="true" className="h-9 w-full rounded-lg">
        <rect width="100%" height="100%" className="fill-hue-red" />
        <svg width={`${rtp}%`} aria-hidden="true">
          <rect width="100%" height="100%" className="fill-accent" />
          <text x="10" y="23" className="fill-on-accent text-sm font-semibold">
            {format.percentage(rtp)}
          </text>
        </svg>
        <rect x={`${rtp}%`} width="2" height="100%" className="fill-surface" />
      </svg>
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
