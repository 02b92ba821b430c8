import type { BoardOf } from "./board.ts";
import { RollTrack } from "./parts/roll-track.tsx";

export const Board: BoardOf<"dice"> = ({ outcome: { roll }, settlement, label }) => (
  <RollTrack {...{ roll, label }} zones={settlement?.zones} />
);
