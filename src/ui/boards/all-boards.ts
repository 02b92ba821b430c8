import type { GameId } from "../../engine/games/registry.ts";
import type { BoardOf, PickerOf } from "./board.ts";

interface BoardFile {
  readonly Board: BoardOf<GameId>;
  readonly Picker?: PickerOf<GameId>;
}

const FILES = import.meta.glob<BoardFile>("./*.tsx", { eager: true });

/** A game's board is in the file that has its id. */
export function boardFileOf(id: GameId): BoardFile {
  const file = FILES[`./${id}.tsx`];
  if (!file) throw new Error(`There is no boards/${id}.tsx`);
  return file;
}
