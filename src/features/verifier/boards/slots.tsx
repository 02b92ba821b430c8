import type { ReactNode } from "react";
import {
  BONUS_LINE_PAYS,
  REGULAR_LINE_PAYS,
  SAMURAI_PAYLINES,
  SPECIAL_PAYS,
} from "../../../engine/games/slots/blue-samurai.table.ts";
import {
  awardsBonus,
  SAMURAI_SPINS_AWARDED,
  type SamuraiSpin,
  startsSpecial,
  toReels,
} from "../../../engine/games/slots/blue-samurai.ts";
import { type LinePays, type LineWin, SCATTERS_FOR_BONUS } from "../../../engine/games/slots/paylines.ts";
import { LINE_PAYS, PAYLINES, SCATTER_PAYS } from "../../../engine/games/slots/reel-slots.table.ts";
import { BONUS_PRICE, SPINS_AWARDED } from "../../../engine/games/slots/reel-slots.ts";
import { at, countOf, times } from "../../../engine/lists.ts";
import { capitalise } from "../../../i18n/text.ts";
import { Table } from "../../../ui/controls/table.tsx";
import type { Panel } from "./panel.ts";
import { SecondHandNote } from "./parts/pay-tables.tsx";
import { SlotWindow } from "./parts/slot-window.tsx";
import { SpinStepper } from "./parts/spin-stepper.tsx";
import { useBoardWords } from "./parts/words.ts";

function linesOf(
  wins: readonly LineWin<string>[],
  paylines: readonly (readonly number[])[],
): { rows: readonly number[]; count: number }[] {
  return wins.map(({ line, count }) => ({ rows: at(paylines, line - 1), count }));
}

interface RunTableProps {
  heading: string;
  pays: LinePays<string>;
  wins: readonly { symbol: string; count: number }[];
}

function RunTable({ heading, pays, wins }: RunTableProps): ReactNode {
  const [, format] = useBoardWords();
  const rows = Object.entries(pays).map(([symbol, byLength = []]) => {
    const counts = new Set(wins.filter((win) => win.symbol === symbol).map((win) => win.count));
    return {
      cells: [format.term(symbol), ...byLength.slice(1).map((pay) => (pay > 0 ? format.number(pay) : "–"))],
      mark: counts.size > 0 && [...counts].sort().join(", "),
    };
  });
  return <Table label={heading} columns={[heading, "2", "3", "4", "5"]} rows={rows} />;
}

export const reelsPanel: Panel<"scarab-spin" | "tome-of-life"> = {
  Board({ outcome: { spins, multiplier } }) {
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
  },
  Pays({ outcome: { spins } }) {
    const [{ slots, table }] = useBoardWords();
    const scatterWins = spins
      .filter((spin) => spin.scatterMultiplier > 0)
      .map((spin) => ({ symbol: "scatter", count: spin.scatters }));
    return (
      <>
        <p className="note">{slots.reelsTable}</p>
        <RunTable
          heading={table.symbol}
          pays={{ ...LINE_PAYS, scatter: SCATTER_PAYS.slice(1) }}
          wins={[...spins.flatMap((spin) => spin.wins), ...scatterWins]}
        />
      </>
    );
  },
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

export const blueSamuraiPanel: Panel<"blue-samurai"> = {
  Board({ outcome: { spins, multiplier } }) {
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
                  startsSpecial(symbols) && slots.special,
                ]
          }
        />
        <p className="note">{slots.artwork}</p>
      </>
    );
  },
  Pays({ outcome: { spins } }) {
    const [{ slots, table }, format] = useBoardWords();
    const spinsOf = (type: SamuraiSpin["type"]): SamuraiSpin[] => spins.filter((spin) => spin.type === type);
    const specials = SPECIAL_PAYS.map((pay, locked) => ({
      cells: [locked, format.multiplier(pay)],
      mark: pay > 0 && spinsOf("special").some((spin) => spin.multiplier === pay) && table.hit,
    }));
    return (
      <>
        <SecondHandNote />
        <p className="note">{slots.samuraiTable}</p>
        {(["regular", "bonus"] as const).map((type) => (
          <RunTable
            key={type}
            heading={capitalise(format.term(type))}
            pays={type === "bonus" ? BONUS_LINE_PAYS : REGULAR_LINE_PAYS}
            wins={spinsOf(type).flatMap((spin) => spin.wins)}
          />
        ))}
        <Table label={slots.samurai} columns={[slots.samurai, table.pays]} rows={specials} />
      </>
    );
  },
};
