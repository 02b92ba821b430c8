import { baccaratTotal } from "../../../engine/games/chips/baccarat.ts";
import { baccaratWords } from "../../../i18n/games/baccarat.ts";
import { useGameFormat, useWords } from "../../../i18n/language.ts";
import { capitalise } from "../../../i18n/text.ts";
import type { BoardOf } from "./board.ts";
import { useChips } from "./parts/chip-layout.tsx";
import { Felt, Hand } from "./parts/playing-cards.tsx";

export const Board: BoardOf<"baccarat"> = ({ outcome, choices, settlement, choose }) => {
  const words = useWords(baccaratWords).board;
  const format = useGameFormat();
  const { valueField, spot } = useChips(choices.chips, settlement, choose);
  const nameOf = (side: string): string => capitalise(format.term(side));
  return (
    <>
      <Felt>
        <div className="flex gap-3">
          {(["player", "banker"] as const).map((side) => (
            <Hand
              key={side}
              title={`${nameOf(side)}: ${baccaratTotal(outcome[side])}${side === outcome.winner ? ` · ${words.wins}` : ""}`}
              cards={outcome[side]}
              cardWidth="w-[31%] max-w-18"
            />
          ))}
        </div>
        <div className="grid grid-cols-3 gap-2">
          {(["player", "tie", "banker"] as const).map((side) =>
            spot(side, nameOf(side), {
              className: `h-14 rounded-lg border-2 text-sm font-semibold ${side === outcome.winner ? "border-hue-yellow" : "border-paper/40"}`,
            }),
          )}
        </div>
      </Felt>
      {valueField}
    </>
  );
};
