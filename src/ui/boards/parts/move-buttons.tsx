import type { ReactNode } from "react";
import { useRef } from "react";
import { flushSync } from "react-dom";
import { useGameFormat } from "../../../i18n/language.ts";
import { capitalise } from "../../../i18n/text.ts";

interface MoveButtonsProps<Move> {
  question: string;
  /** Every move that this bet may offer. Each keeps its place, so that a second tap never lands on another. */
  moves: readonly Move[];
  /** Those that can be made now. */
  legal: readonly Move[];
  onMove(move: Move): void;
}

/** The buttons that the game offered. The focus stays here when one can no longer be pressed. */
export function MoveButtons<Move extends string>({
  question,
  moves,
  legal,
  onMove,
}: MoveButtonsProps<Move>): ReactNode {
  const format = useGameFormat();
  const group = useRef<HTMLFieldSetElement>(null);
  return (
    <fieldset ref={group} aria-label={question} tabIndex={-1} className="min-w-0 outline-none">
      <legend className={`mb-1.5 text-sm font-medium ${legal.length > 0 ? "" : "invisible"}`}>
        {question}
      </legend>
      <div className={`grid gap-2 ${moves.length === 3 ? "grid-cols-3" : "grid-cols-2"}`}>
        {moves.map((move, place) => (
          <button
            key={place}
            type="button"
            className={`button h-12 touch-manipulation px-1 leading-tight ${legal.includes(move) ? "button-primary" : ""}`}
            disabled={!legal.includes(move)}
            onClick={({ currentTarget: button }) => {
              flushSync(() => onMove(move));
              if (button.disabled) group.current?.focus({ preventScroll: true });
            }}
          >
            {capitalise(format.term(move))}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
