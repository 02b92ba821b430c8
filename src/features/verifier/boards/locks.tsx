import { locksTried } from "../../../engine/locks/ladder.ts";
import { LockRow, lockStates } from "../../../ui/bet/lock-row.tsx";
import type { Board } from "./board.ts";

export const LocksBoard: Board<"locks"> = ({ outcome: { opened }, options: { exit } }) => (
  <LockRow exit={exit} states={lockStates(opened.slice(0, locksTried(opened, exit)))} />
);
