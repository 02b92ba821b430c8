import { locksTried } from "../../engine/games/own/locks.ts";
import { LockRow, lockStates } from "../bet/lock-row.tsx";
import type { BoardOf } from "./board.ts";

export const Board: BoardOf<"locks"> = ({ outcome: { opened }, options: { exit } }) => (
  <LockRow exit={exit} states={lockStates(opened.slice(0, locksTried(opened, exit)))} />
);
