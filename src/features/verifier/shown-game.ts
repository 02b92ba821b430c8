import type { GameId } from "../../engine/games/registry.ts";
import { dice } from "../../engine/games/rolls/dice.ts";
import { diceWords } from "../../i18n/games/dice.ts";
import { isGameId } from "../../i18n/games/game-names.ts";
import type { GameWithWords } from "../../i18n/games/game-words.ts";
import type { BoardOf } from "../../ui/boards/board.ts";
import { Board as DiceBoard } from "../../ui/boards/dice.tsx";
import { deferredValue } from "../../ui/pages/deferred.tsx";
import type { MoveReview } from "./move-review.tsx";

/** All that the verifier needs of a game. */
export interface ShownGame extends GameWithWords {
  readonly Board: BoardOf<GameId>;
  /** Only in a game of skill, so that it is not in the first load. */
  readonly MoveReview?: typeof MoveReview | undefined;
}

const DICE: ShownGame = {
  ...dice,
  words: diceWords,
  Board: DiceBoard as BoardOf<GameId>,
};

const everyGame = deferredValue(() => import("./every-game.ts"));

/** Dice, the home page, is in the first load. For any other game, this suspends until the rest has come. */
export function useShownGame(id: string): ShownGame | undefined {
  if (!isGameId(id)) return undefined;
  return id === "dice" ? DICE : everyGame().SHOWN_GAMES.get(id);
}
