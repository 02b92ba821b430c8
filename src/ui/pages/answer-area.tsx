import type { ComponentProps, ReactNode } from "react";
import { useEffect, useRef } from "react";
import { isReturning } from "../links/scroll-place.ts";

interface AnswerProps extends Omit<ComponentProps<"div">, "ref"> {
  /** Something that the player did in order to get an answer. Each new one brings it into view, once. */
  occasion: unknown;
  ready: boolean;
}

export const ANSWER_ID = "answer";

export function bringToTop(element: HTMLElement | null): void {
  // Left to itself, the browser would centre a tall element and hide its start.
  element?.focus({ preventScroll: true });
  element?.scrollIntoView();
}

export const goToAnswer = (): void => bringToTop(document.getElementById(ANSWER_ID));

/** Where a page answers. On a phone that is below the form, out of sight. */
export function Answer({ occasion, ready, ...block }: AnswerProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const served = useRef<unknown>(undefined);

  useEffect(() => {
    if (!ready || occasion === undefined || occasion === served.current) return;
    served.current = occasion;
    if (isReturning()) return;
    const top = element.current?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > innerHeight / 3) element.current?.scrollIntoView();
  }, [occasion, ready]);

  // As tall as a phone's screen, so that its top can reach the top while the answer is still being worked out.
  const room = ready ? "max-lg:min-h-[70dvh] print:min-h-0" : "";
  return (
    <div
      ref={element}
      id={ANSWER_ID}
      tabIndex={-1}
      className={`stack scroll-mt-2 outline-none ${room}`}
      {...block}
    />
  );
}
