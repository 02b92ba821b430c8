import type { ReactNode } from "react";
import { useEffect, useRef } from "react";
import { Link, type LinkProps } from "./link.tsx";

/** The link that was last followed, and how far down the screen it stood. */
let leftAt: { readonly place: string; readonly top: number } | undefined;

/** A link in a long page, which puts the page back where it was when the player returns. `place` names it. */
export function ReturningLink({ place, ...anchor }: { place: string } & LinkProps): ReactNode {
  const link = useRef<HTMLAnchorElement>(null);

  useEffect(() => {
    if (leftAt?.place !== place) return undefined;
    const { top } = leftAt;
    // A frame later, because a page that opens goes to its answer.
    const frame = requestAnimationFrame(() => {
      link.current?.focus({ preventScroll: true });
      scrollBy(0, (link.current?.getBoundingClientRect().top ?? 0) - top);
      leftAt = undefined;
    });
    return () => cancelAnimationFrame(frame);
  }, [place]);

  return (
    <Link
      ref={link}
      {...anchor}
      onClick={({ currentTarget }) => {
        leftAt = { place, top: currentTarget.getBoundingClientRect().top };
      }}
    />
  );
}
