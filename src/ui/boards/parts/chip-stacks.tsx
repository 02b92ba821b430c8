import type { ReactNode } from "react";
import { useState } from "react";
import type { ChipReturns } from "../../../engine/games/chips/chip-wager.ts";
import { keysOf } from "../../../engine/lists.ts";
import type { Chips } from "../../../engine/model/choices.ts";
import { chipBoardWords } from "../../../i18n/games/shared/chip-words.ts";
import { useGameFormat, useWords } from "../../../i18n/language.ts";
import { capitalise } from "../../../i18n/text.ts";
import { Icon } from "../../controls/icon.tsx";

interface ChipStacksProps<Name extends string> {
  chips: Chips<Name>;
  settlement: ChipReturns | undefined;
  /** Takes one chip off a stack, or all of it. */
  onTake(name: Name, howMuch: "one" | "all"): void;
}

/** What lies on each place, in figures that would not fit on the layout. */
export function ChipStacks<Name extends string>({
  chips,
  settlement,
  onTake,
}: ChipStacksProps<Name>): ReactNode {
  const words = useWords(chipBoardWords);
  const format = useGameFormat();
  // An emptied stack keeps its row, so that a second tap does not take the next one.
  const [listed, setListed] = useState<readonly Name[]>([]);
  const names = [...new Set([...listed, ...(keysOf(chips) as Name[])])];
  return (
    <ul className="text-sm" data-testid="chip-stacks">
      {names.map((name) => {
        const amount = chips[name] ?? 0;
        const returned = settlement?.returns[name];
        return (
          <li key={name} className="flex items-center gap-1.5 border-t border-line py-1">
            <p className="min-w-0 flex-1">
              <strong className="block font-medium">{capitalise(format.term(name))}</strong>{" "}
              {returned === undefined
                ? format.amount(amount)
                : words.placed(format.amount(amount), format.amount(returned))}
            </p>
            {(["one", "all"] as const).map((howMuch) => (
              <button
                key={howMuch}
                type="button"
                className="button w-11 px-0"
                aria-label={words.take[howMuch](format.term(name))}
                title={words.take[howMuch](format.term(name))}
                disabled={amount === 0}
                onClick={() => {
                  setListed(names);
                  onTake(name, howMuch);
                }}
              >
                <Icon name={howMuch === "one" ? "minus" : "cross"} />
              </button>
            ))}
          </li>
        );
      })}
    </ul>
  );
}
