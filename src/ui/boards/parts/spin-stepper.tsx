import { type ReactNode, useState } from "react";
import type { LineWin } from "../../../engine/games/slots/paylines.ts";
import { at, sum } from "../../../engine/lists.ts";
import { multiplierOf } from "../../../engine/model/prizes.ts";
import { slotBoardWords } from "../../../i18n/games/shared/slot-words.ts";
import { useGameFormat, useWords } from "../../../i18n/language.ts";
import { Icon } from "../../controls/icon.tsx";
import { Stats } from "../../controls/list-views.tsx";

interface Spin {
  readonly type: string;
  readonly wins: readonly LineWin<string>[];
  readonly multiplier: number;
}

interface SpinStepperProps<S extends Spin> {
  spins: readonly S[];
  window(spin: S): ReactNode;
  /** What the spin won apart from its lines. */
  extras(spin: S): (string | false)[];
}

export function SpinStepper<S extends Spin>({ spins, window, extras }: SpinStepperProps<S>): ReactNode {
  const slots = useWords(slotBoardWords);
  const format = useGameFormat();
  // Tied to these very spins, so that another bet starts again from its first.
  const [position, setPosition] = useState({ spins, index: 0 });
  const index = position.spins === spins ? position.index : 0;
  const goTo = (next: number): void => setPosition({ spins, index: (next + spins.length) % spins.length });
  const spin = at(spins, index);
  const wins = spin.wins.map(
    (win) =>
      `${slots.line(win.line, win.count, format.term(win.symbol))} → ${format.multiplier(win.multiplier)}`,
  );
  const notes = [...wins, ...extras(spin)].filter((note) => note !== false);
  return (
    <>
      {spins.length > 1 && (
        <div className="mx-auto flex w-full max-w-md gap-2">
          <button
            type="button"
            className="button px-3"
            aria-label={slots.previous}
            onClick={() => goTo(index - 1)}
          >
            <Icon name="left" />
          </button>
          <select
            className="input"
            aria-label={slots.goTo}
            value={index}
            onChange={(event) => goTo(Number(event.target.value))}
          >
            {spins.map(({ multiplier }, each) => (
              <option key={each} value={each}>
                {slots.spin(each + 1, spins.length)} · {format.number(multiplier)}×
              </option>
            ))}
          </select>
          <button
            type="button"
            className="button px-3"
            aria-label={slots.next}
            onClick={() => goTo(index + 1)}
          >
            <Icon name="right" />
          </button>
        </div>
      )}
      {window(spin)}
      {spins.length > 1 && (
        <Stats
          facts={[
            [slots.spinTotal(format.term(spin.type)), format.multiplier(spin.multiplier)],
            [slots.soFar, format.multiplier(sum(spins.slice(0, index + 1).map(multiplierOf)))],
          ]}
        />
      )}
      <ul className="text-sm @lg:columns-2">
        {(notes.length > 0 ? notes : [slots.noWin]).map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </>
  );
}
