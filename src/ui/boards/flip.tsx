import type { Turn } from "../../engine/games/steps/rock-paper-scissors.ts";
import { times } from "../../engine/lists.ts";
import { flipWords } from "../../i18n/games/flip.ts";
import { useWords } from "../../i18n/language.ts";
import type { BoardOf, PickerOf } from "./board.ts";
import { Streak } from "./parts/streak.tsx";

export const Picker: PickerOf<"flip"> = ({
  outcome,
  specs,
  choices: { guesses = [] },
  settlement,
  choose,
}) => {
  const streak = useWords(flipWords).board;
  const turns = times<Turn>(settlement?.survived ?? 0, () => "win").concat(settlement?.fell ? ["loss"] : []);
  return (
    <Streak
      drawn={outcome?.flips}
      spec={specs.guesses}
      question={streak.question}
      {...{ guesses, turns, choose }}
    />
  );
};

export const Board: BoardOf<"flip"> = Picker;
