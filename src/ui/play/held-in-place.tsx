import type { ComponentProps, ReactNode, SyntheticEvent } from "react";
import { useLayoutEffect, useRef } from "react";

/**
 * Keeps the control that is being used where it is on the screen, though a sentence or a hand above it grows.
 * Browsers' own scroll anchoring holds the top of the screen instead, and Safari has none.
 */
export function HeldInPlace({ className, ...section }: ComponentProps<"section">): ReactNode {
  const held = useRef<{ control: Element; top: number }>(undefined);

  function hold({ target }: SyntheticEvent): void {
    const control = (target as Element).closest("button, input, select");
    held.current = control ? { control, top: control.getBoundingClientRect().top } : undefined;
    requestAnimationFrame(() => {
      held.current = undefined;
    });
  }

  useLayoutEffect(() => {
    if (held.current?.control.isConnected)
      scrollBy(0, held.current.control.getBoundingClientRect().top - held.current.top);
  });

  return (
    <section
      {...section}
      className={`[overflow-anchor:none] ${className}`}
      onClickCapture={hold}
      onChangeCapture={hold}
    />
  );
}
