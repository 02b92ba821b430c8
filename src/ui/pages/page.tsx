import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import { isReturning } from "../links/scroll-place.ts";
import { finishOpening } from "./opening.ts";

/** The first page leaves the focus where the browser put it; later ones take it, as a new document would. */
let firstHeading: HTMLElement | null = null;

export interface PageProps {
  /** As the link names it, which may be no game at all. */
  game: string | undefined;
}

export function titleOfTab(heading: string): string {
  return `${heading} · Cotejo`;
}

export function goToHeading(): void {
  document.querySelector("h1")?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

export function Page({
  title,
  lead,
  children,
}: {
  title: string;
  lead: string;
  children: ReactNode;
}): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    document.title = titleOfTab(title);
  }, [title]);

  // Before any effect of the page's own, which may go on to its answer.
  useLayoutEffect(() => {
    firstHeading ??= heading.current;
    if (firstHeading === heading.current) return;
    if (isReturning()) heading.current?.focus({ preventScroll: true });
    else goToHeading();
  }, []);

  useEffect(finishOpening, []);

  return (
    <>
      <h1 ref={heading} tabIndex={-1} className="text-2xl font-bold tracking-tight outline-none sm:text-3xl">
        {title}
      </h1>
      <p className="mt-1 mb-4 max-w-3xl text-muted empty:mb-2 sm:mb-6 print:hidden">{lead}</p>
      {children}
    </>
  );
}
