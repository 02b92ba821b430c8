import { baccaratTotal } from "../../engine/games/chips/baccarat.ts";
import { baccaratWords } from "../../i18n/games/baccarat.ts";
import { useGameFormat, useWords } from "../../i18n/language.ts";
import { capitalise } from "../../i18n/text.ts";
import type { BoardOf, PickerOf } from "./board.ts";
import { ChipLayout } from "./parts/chip-layout.tsx";
import { Felt, Hand } from "./parts/playing-cards.tsx";

export const Picker: PickerOf<"baccarat"> = (bet) => {
  const format = useGameFormat();
  return (
    <ChipLayout {...bet}>
      {(spot) => (
        <Felt>
          <div className="grid grid-cols-3 gap-2">
            {(["player", "tie", "banker"] as const).map((side) =>
              spot(
                side,
                capitalise(format.term(side)),
                `h-14 rounded-lg border-2 text-sm font-semibold ${side === bet.outcome?.winner ? "border-hue-yellow" : "border-paper/40"}`,
              ),
            )}
          </div>
        </Felt>
      )}
    </ChipLayout>
  );
};

export const Board: BoardOf<"baccarat"> = (bet) => {
  const words = useWords(baccaratWords).board;
  const format = useGameFormat();
  const { outcome } = bet;
  return (
    <>
      <Felt>
        <div className="flex gap-3">
          {(["player", "banker"] as const).map((side) => (
            <Hand
              key={side}
              title={`${capitalise(format.term(side))}: ${baccaratTotal(outcome[side])}${side === outcome.winner ? ` · ${words.wins}` : ""}`}
              cards={outcome[side]}
              cardWidth="w-[31%] max-w-18"
            />
          ))}
        </div>
      </Felt>
      <Picker {...bet} />
    </>
  );
};
