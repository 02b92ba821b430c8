import type { GameId } from "../../engine/games/registry.ts";
import { dice } from "../../engine/games/rolls/dice.ts";
import type { AnyStory, ToldGame } from "../../i18n/game-words.ts";
import { DICE_STORY, DICE_WORDS } from "../../i18n/messages/dice.ts";
import { isGameId } from "../../i18n/messages/game-names.ts";
import { deferredValue } from "../../ui/pages/deferred.tsx";
import type { Board } from "./boards/board.ts";
import { DiceBoard } from "./boards/dice.tsx";

/** All that the verifier needs of a game. */
export interface ShownGame extends ToldGame {
  readonly Board: Board<GameId>;
}

const DICE: ShownGame = {
  ...dice,
  words: DICE_WORDS,
  story: DICE_STORY as AnyStory,
  Board: DiceBoard as Board<GameId>,
};

const everyGame = deferredValue(() => import("./every-game.ts"));

/** Dice, the home page, is in the first load. For any other game, this suspends until the rest has come. */
export function useShownGame(id: string): ShownGame | undefined {
  if (!isGameId(id)) return undefined;
  return id === "dice" ? DICE : everyGame().SHOWN_GAMES.get(id);
}
