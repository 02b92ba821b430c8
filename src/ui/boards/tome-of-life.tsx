import type { BoardOf } from "./board.ts";
import { ReelsBoard } from "./parts/reels-board.tsx";

export const Board: BoardOf<"tome-of-life"> = ReelsBoard;
