import { type LineWin, SCATTERS_FOR_BONUS } from "../../../engine/games/slots/paylines.ts";
import { PAYLINES } from "../../../engine/games/slots/reel-slots.table.ts";
import { SPINS_AWARDED } from "../../../engine/games/slots/reel-slots.ts";
import { at } from "../../../engine/lists.ts";
import { slotBoardWords } from "../../../i18n/games/shared/slot-words.ts";
import { useGameFormat, useWords } from "../../../i18n/language.ts";
import type { BoardOf } from "../board.ts";
import { SlotWindow } from "./slot-window.tsx";
import { SpinStepper } from "./spin-stepper.tsx";

export function linesOf(
  wins: readonly LineWin<string>[],
  paylines: readonly (readonly number[])[],
): { rows: readonly number[]; count: number }[] {
  return wins.map(({ line, count }) => ({ rows: at(paylines, line - 1), count }));
}

export const ReelsBoard: BoardOf<"scarab-spin" | "tome-of-life"> = ({ outcome: { spins } }) => {
  const slots = useWords(slotBoardWords);
  const format = useGameFormat();
  return (
    <>
      <SpinStepper
        spins={spins}
        window={(spin) => (
          <SlotWindow
            reels={spin.window}
            lines={linesOf(spin.wins, PAYLINES)}
            counted={spin.scatterMultiplier > 0 ? "scatter" : undefined}
          />
        )}
        extras={(spin) => [
          spin.scatterMultiplier > 0 &&
            `${slots.scatters(spin.scatters)} → ${format.multiplier(spin.scatterMultiplier)}`,
          spin.scatters >= SCATTERS_FOR_BONUS && slots.freeSpins(SPINS_AWARDED),
        ]}
      />
      <p className="note">{slots.artwork}</p>
    </>
  );
};
