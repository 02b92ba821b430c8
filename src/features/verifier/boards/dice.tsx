import type { Board } from "./board.ts";
import { RollTrack } from "./parts/roll-track.tsx";
import { useBoardWords } from "./parts/words.ts";

export const DiceBoard: Board<"dice"> = ({ outcome: { roll }, settlement, label }) => (
  <RollTrack {...{ roll, label }} zones={settlement?.zones} />
);

export const PrimediceBoard: Board<"primedice"> = (bet) => {
  const [words] = useBoardWords();
  return (
    <>
      <RollTrack roll={bet.outcome.roll} label={bet.label} zones={bet.settlement?.zones} />
      <p className="note">{words.otherPrimedice}</p>
    </>
  );
};
