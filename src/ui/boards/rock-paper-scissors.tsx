import { rockPaperScissorsWords } from "../../i18n/games/rock-paper-scissors.ts";
import { useWords } from "../../i18n/language.ts";
import type { BoardOf, PickerOf } from "./board.ts";
import { Streak } from "./parts/streak.tsx";

export const Picker: PickerOf<"rock-paper-scissors"> = ({
  outcome,
  specs,
  choices: { guesses = [] },
  settlement,
  choose,
}) => {
  const streak = useWords(rockPaperScissorsWords).board;
  const turns = settlement?.turns ?? [];
  return (
    <Streak
      drawn={outcome?.hands}
      spec={specs.guesses}
      question={streak.question}
      {...{ guesses, turns, choose }}
    />
  );
};

export const Board: BoardOf<"rock-paper-scissors"> = Picker;
