import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";

/** The first page leaves the focus where the browser put it; later ones take it, as a new document would. */
let firstHeading: HTMLElement | null = null;

interface PageProps {
  title: string;
  /** Sets the tab's title apart, as the game's name does. */
  subject?: string | undefined;
  lead: string;
  children: ReactNode;
}

export function Page({ title, subject, lead, children }: PageProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    document.title = [subject, title, "Cotejo"].filter(Boolean).join(" · ");
  }, [title, subject]);

  // Before any effect of the page's own, which may go on to its answer.
  useLayoutEffect(() => {
    firstHeading ??= heading.current;
    if (firstHeading === heading.current) return;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);

  return (
    <>
      <h1 ref={heading} tabIndex={-1} className="text-2xl font-bold tracking-tight outline-none sm:text-3xl">
        {title}
      </h1>
      <p className="mt-1 mb-4 max-w-3xl text-muted sm:mb-6 print:hidden">{lead}</p>
      {children}
    </>
  );
}
