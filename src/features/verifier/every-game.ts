import { GAME_IDS, type GameId } from "../../engine/games/registry.ts";
import { gameWithWords } from "../../i18n/games/all-game-words.ts";
import type { BoardOf } from "./boards/board.ts";
import { MoveReview } from "./move-review.tsx";
import type { ShownGame } from "./shown-game.ts";

/** A game's board is the `Board` of the file that has its id. */
const BOARDS = import.meta.glob<BoardOf<GameId>>("./boards/*.tsx", { eager: true, import: "Board" });

function shownGame(id: GameId): ShownGame {
  const Board = BOARDS[`./boards/${id}.tsx`];
  if (!Board) throw new Error(`There is no boards/${id}.tsx`);
  const game = gameWithWords(id);
  return { ...game, Board, MoveReview: game.review && MoveReview };
}

export const SHOWN_GAMES: ReadonlyMap<GameId, ShownGame> = new Map(GAME_IDS.map((id) => [id, shownGame(id)]));
