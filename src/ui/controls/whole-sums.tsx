import type { ReactNode } from "react";

/** A browser would break a line between a sign and its dollars, which turns a loss into a gain. */
export function WholeSums({ text }: { text: string }): ReactNode {
  return text.split(/([−+](?:US)?\$[\d,.]+)/).map((part, place) =>
    place % 2 === 0 ? (
      part
    ) : (
      <span key={place} className="whitespace-nowrap">
        {part}
      </span>
    ),
  );
}
