import type { ReactNode } from "react";
import { SAMURAI_PAYLINES } from "../../engine/games/slots/blue-samurai.table.ts";
import type { SamuraiSpin } from "../../engine/games/slots/blue-samurai.ts";
import {
  awardsBonus,
  SAMURAI_SPINS_AWARDED,
  SPECIAL_SPINS,
  startsSpecial,
  toReels,
} from "../../engine/games/slots/blue-samurai.ts";
import { countOf, times } from "../../engine/lists.ts";
import { blueSamuraiWords } from "../../i18n/games/blue-samurai.ts";
import { slotBoardWords } from "../../i18n/games/shared/slot-words.ts";
import { useWords } from "../../i18n/language.ts";
import type { BoardOf } from "./board.ts";
import { linesOf } from "./parts/reels-board.tsx";
import { SlotWindow } from "./parts/slot-window.tsx";
import { SpinStepper } from "./parts/spin-stepper.tsx";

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

export const Board: BoardOf<"blue-samurai"> = ({ outcome: { spins } }) => {
  const slots = { ...useWords(slotBoardWords), ...useWords(blueSamuraiWords).board };
  return (
    <>
      <SpinStepper
        spins={spins}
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
