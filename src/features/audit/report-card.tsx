import type { ComponentProps, ReactNode } from "react";
import { useState } from "react";
import type { FoldProps } from "../../ui/controls/fold.tsx";
import { Fold } from "../../ui/controls/fold.tsx";

export const FOLDING_CARD = "card py-0! [&>details]:border-0";

type FoldedCardProps = { title: string } & Pick<FoldProps, "printed" | "onToggle"> & {
    unfold?: boolean | undefined;
  } & Omit<ComponentProps<"section">, "onToggle">;

/** Unless told otherwise, it is open where there is room and on paper. On a phone it waits to be asked for. */
export function FoldedCard({
  title,
  unfold,
  printed = true,
  onToggle = () => {},
  children,
  ...section
}: FoldedCardProps): ReactNode {
  const [isWide] = useState(() => matchMedia("(min-width: 64rem)").matches);
  return (
    <section className={`${FOLDING_CARD} outline-none ${printed ? "" : "print:hidden"}`} {...section}>
      <Fold title={<h2 className="heading">{title}</h2>} unfold={unfold ?? isWide} {...{ printed, onToggle }}>
        {children}
      </Fold>
    </section>
  );
}
