import type { ReactNode } from "react";
import { SAMURAI_PAYLINES } from "../../../engine/games/slots/blue-samurai.table.ts";
import {
  awardsBonus,
  SAMURAI_SPINS_AWARDED,
  type SamuraiSpin,
  SPECIAL_SPINS,
  startsSpecial,
  toReels,
} from "../../../engine/games/slots/blue-samurai.ts";
import { type LineWin, SCATTERS_FOR_BONUS } from "../../../engine/games/slots/paylines.ts";
import { PAYLINES } from "../../../engine/games/slots/reel-slots.table.ts";
import { BONUS_PRICE, SPINS_AWARDED } from "../../../engine/games/slots/reel-slots.ts";
import { at, countOf, times } from "../../../engine/lists.ts";
import type { Board } from "./board.ts";
import { SlotWindow } from "./parts/slot-window.tsx";
import { SpinStepper } from "./parts/spin-stepper.tsx";
import { useBoardWords } from "./parts/words.ts";

function linesOf(
  wins: readonly LineWin<string>[],
  paylines: readonly (readonly number[])[],
): { rows: readonly number[]; count: number }[] {
  return wins.map(({ line, count }) => ({ rows: at(paylines, line - 1), count }));
}

export const ReelsBoard: Board<"scarab-spin" | "tome-of-life"> = ({ outcome: { spins, multiplier } }) => {
  const [{ slots }, format] = useBoardWords();
  return (
    <>
      <SpinStepper
        spins={spins}
        total={multiplier}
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
      {spins[0]?.type === "bonus" && (
        <p className="note">{slots.bought(format.multiplier(multiplier * BONUS_PRICE), BONUS_PRICE)}</p>
      )}
      <p className="note">{slots.artwork}</p>
    </>
  );
};

/** What the outer reels show during a special is not stated anywhere. */
const BLANK_REEL = times(3, () => undefined);

function SamuraiWindow({ spin }: { spin: SamuraiSpin }): ReactNode {
  if (spin.type === "special")
    return (
      <SlotWindow
        reels={toReels([...BLANK_REEL, ...spin.symbols, ...BLANK_REEL])}
        lines={[]}
        counted="samurai"
      />
    );
  return (
    <SlotWindow
      reels={toReels(spin.symbols)}
      lines={linesOf(spin.wins, SAMURAI_PAYLINES)}
      counted={awardsBonus(spin.symbols) ? "scatter" : undefined}
    />
  );
}

export const BlueSamuraiBoard: Board<"blue-samurai"> = ({ outcome: { spins, multiplier } }) => {
  const [{ slots }] = useBoardWords();
  return (
    <>
      <SpinStepper
        spins={spins}
        total={multiplier}
        window={(spin) => <SamuraiWindow spin={spin} />}
        extras={({ type, symbols }) =>
          type === "special"
            ? [`${slots.samurai}: ${countOf(symbols, "samurai")}`]
            : [
                awardsBonus(symbols) && slots.freeSpins(SAMURAI_SPINS_AWARDED),
                startsSpecial(symbols) && slots.special(SPECIAL_SPINS),
              ]
        }
      />
      <p className="note">{slots.artwork}</p>
    </>
  );
};
