import type { ComponentProps, ReactNode } from "react";
import { useState } from "react";
import { attempt, InputError } from "../../../../engine/errors.ts";
import type { ChipReturns } from "../../../../engine/games/chips/chip-wager.ts";
import { withoutNoise } from "../../../../engine/math.ts";
import type { Chips } from "../../../../engine/model/choices.ts";
import { chipBoardWords } from "../../../../i18n/games/shared/chip-words.ts";
import { useGameFormat, useWords } from "../../../../i18n/language.ts";
import { capitalise } from "../../../../i18n/text.ts";
import { readStake } from "../../../../input/read-choice.ts";
import { TextField } from "../../../../ui/controls/field.tsx";

interface ChipLayout<Name> {
  /** Goes above the layout. */
  readonly valueField: ReactNode;
  /** A place on the layout: a touch adds a chip to it. */
  spot(name: Name, face: ReactNode, look: Pick<ComponentProps<"button">, "className" | "style">): ReactNode;
}

export function useChips<Name extends string>(
  chips: Chips<Name> | undefined,
  settlement: ChipReturns | undefined,
  place: (play: { chips: Chips<Name> }) => void,
): ChipLayout<Name> {
  const words = useWords(chipBoardWords);
  const format = useGameFormat();
  const [typed, setTyped] = useState("1");
  const value = attempt(() => readStake("chip", typed));
  const refusal = value instanceof InputError ? value : undefined;

  function add(name: Name): void {
    if (value instanceof InputError) return;
    const before: Chips<Name> = chips ?? ({} as Chips<Name>);
    place({ chips: { ...before, [name]: withoutNoise((before[name] ?? 0) + value) } });
  }

  return {
    valueField: (
      <div className="grid grid-cols-[1fr_8rem] items-center gap-3">
        <p className="note">{words.help}</p>
        <TextField label={words.value} inputMode="decimal" value={typed} error={refusal} onText={setTyped} />
      </div>
    ),
    spot(name, face, { className, style }) {
      const amount = chips?.[name];
      const returned = settlement?.returns[name] ?? 0;
      const stack = amount ? `: ${words.placed(format.number(amount, 8), format.number(returned, 8))}` : "";
      return (
        <button
          key={name}
          type="button"
          onClick={() => add(name)}
          style={style}
          className={`relative outline-paper ${className}`}
        >
          <span aria-hidden="true">{face}</span>
          <span className="sr-only">{capitalise(format.term(name)) + stack}</span>
          {amount ? (
            <span
              aria-hidden="true"
              className={`absolute top-0 right-0 flex h-5 min-w-5 items-center justify-center rounded-full border border-night px-0.5 text-xs font-bold text-night ${returned > 0 ? "bg-hue-yellow" : "border-dashed bg-hue-grey"}`}
            >
              {format.number(amount, 8)}
            </span>
          ) : null}
        </button>
      );
    },
  };
}
