import type { ReactNode } from "react";
import { useRef } from "react";
import { flushSync } from "react-dom";
import { useGameFormat } from "../../../../i18n/language.ts";
import { capitalise } from "../../../../i18n/text.ts";

interface MoveButtonsProps<Move> {
  question: string;
  moves: readonly Move[];
  onMove(move: Move): void;
}

/** The buttons that the game offered at this point. The focus stays here as they change, or run out. */
export function MoveButtons<Move extends string>({
  question,
  moves,
  onMove,
}: MoveButtonsProps<Move>): ReactNode {
  const format = useGameFormat();
  const group = useRef<HTMLFieldSetElement>(null);
  return (
    <fieldset ref={group} tabIndex={-1} className="min-w-0 outline-none">
      <legend className={moves.length > 0 ? "mb-1.5 text-sm font-medium" : "sr-only"}>{question}</legend>
      <div className="flex flex-wrap gap-2">
        {moves.map((move) => (
          <button
            key={move}
            type="button"
            className="button button-primary flex-1 basis-[30%] px-2"
            onClick={({ currentTarget: button }) => {
              flushSync(() => onMove(move));
              if (!button.isConnected) group.current?.focus({ preventScroll: true });
            }}
          >
            {capitalise(format.term(move))}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
