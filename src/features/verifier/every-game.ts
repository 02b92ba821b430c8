import { GAME_IDS, type GameId } from "../../engine/games/registry.ts";
import { gameWithWords } from "../../i18n/games/all-game-words.ts";
import { boardFileOf } from "../../ui/boards/all-boards.ts";
import { MoveReview } from "./move-review.tsx";
import type { ShownGame } from "./shown-game.ts";

function shownGame(id: GameId): ShownGame {
  const game = gameWithWords(id);
  return { ...game, Board: boardFileOf(id).Board, MoveReview: game.review && MoveReview };
}

export const SHOWN_GAMES: ReadonlyMap<GameId, ShownGame> = new Map(GAME_IDS.map((id) => [id, shownGame(id)]));
