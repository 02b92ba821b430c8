import type { ReactNode } from "react";
import { useSettled } from "./use-settled.ts";

/** Reads `text` out once typing pauses, not on each keystroke. */
export function Announcer({ text }: { text: string }): ReactNode {
  return (
    <p role="status" className="sr-only">
      {useSettled(text, 800)}
    </p>
  );
}
