import type { ReactNode } from "react";
import { useRef, useState } from "react";
import { attempt, InputError } from "../../../engine/errors.ts";
import type { ChipReturns } from "../../../engine/games/chips/chip-wager.ts";
import type { Chips } from "../../../engine/model/choices.ts";
import { chipEntries } from "../../../engine/model/choices.ts";
import { chipBoardWords } from "../../../i18n/games/shared/chip-words.ts";
import { useGameFormat, useWords } from "../../../i18n/language.ts";
import { capitalise } from "../../../i18n/text.ts";
import { readMoney } from "../../../input/read-choice.ts";
import { STAKE } from "../../../input/write-choice.ts";
import { FigureField } from "../../controls/figure-field.tsx";
import { ChipStacks } from "./chip-stacks.tsx";

/** A place on the layout: a touch adds a chip to it. */
export type Spot<Name> = (name: Name, face: ReactNode, className: string) => ReactNode;

interface ChipLayoutProps<Name extends string> {
  choices: { chips?: Chips<Name> };
  settlement?: ChipReturns | undefined;
  choose(play: { chips?: Chips<Name> }): void;
  children(spot: Spot<Name>): ReactNode;
}

/** More would hide the place's own name. */
const LONGEST_ON_CHIP = 2;

/** The chip's value, a game's own layout, and the list of what lies on it. */
export function ChipLayout<Name extends string>({
  choices: { chips },
  settlement,
  choose,
  children,
}: ChipLayoutProps<Name>): ReactNode {
  const words = useWords(chipBoardWords);
  const format = useGameFormat();
  const valueField = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("1");
  const [levels, setLevels] = useState<ReadonlyMap<Name, number[]>>(new Map());
  const value = attempt(() => readMoney("chip", typed));

  function setStack(name: Name, amount: number): void {
    const changed = { ...chips, [name]: Number(amount.toFixed(STAKE.decimals)) } as Chips<Name>;
    const placed = chipEntries(changed).filter(([, each]) => each > 0);
    choose({ chips: placed.length > 0 ? (Object.fromEntries(placed) as Chips<Name>) : undefined });
  }

  /** What a stack came to under each of its chips. One that came in a link is a single chip. */
  const levelsUnder = (name: Name): number[] =>
    (levels.get(name) ?? []).filter((level) => level < (chips?.[name] ?? 0));

  function add(name: Name): void {
    // The field's message may be far above the place that was touched.
    if (value instanceof InputError) {
      valueField.current?.focus();
      return;
    }
    const amount = chips?.[name] ?? 0;
    setLevels(new Map(levels).set(name, [...levelsUnder(name), amount]));
    setStack(name, amount + value);
  }

  const spot: Spot<Name> = (name, face, className) => {
    const amount = chips?.[name] ?? 0;
    const figure = format.number(amount, STAKE.decimals);
    const hasLost = settlement?.returns[name] === 0;
    return (
      <button
        key={name}
        type="button"
        onClick={() => add(name)}
        className={`relative min-h-11 touch-manipulation outline-paper ${className}`}
      >
        <span aria-hidden="true">{face}</span>
        <span className="sr-only">{capitalise(format.term(name)) + (amount > 0 ? `: ${figure}` : "")}</span>
        {amount > 0 && (
          <span
            aria-hidden="true"
            className={`absolute top-0 right-0 grid size-4 place-items-center rounded-full border border-night text-[0.625rem] leading-none font-bold text-night ${hasLost ? "border-dashed bg-hue-grey" : "bg-hue-yellow"}`}
          >
            {figure.length > LONGEST_ON_CHIP ? "•" : figure}
          </span>
        )}
      </button>
    );
  };

  return (
    <>
      <div className="grid grid-cols-[1fr_9rem] items-center gap-3">
        <p className="note">{words.help}</p>
        <FigureField
          ref={valueField}
          name="chip"
          label={words.value}
          value={typed}
          error={value instanceof InputError ? value : undefined}
          onText={setTyped}
        />
      </div>
      {children(spot)}
      {chips && (
        <ChipStacks
          {...{ chips, settlement }}
          onTake={(name, howMuch) => setStack(name, howMuch === "one" ? (levelsUnder(name).at(-1) ?? 0) : 0)}
        />
      )}
    </>
  );
}
