import type { GameId } from "../../engine/games/registry.ts";
import { dice } from "../../engine/games/rolls/dice.ts";
import { memoise } from "../../engine/memoise.ts";
import { diceWords } from "../../i18n/games/dice.ts";
import { isGameId } from "../../i18n/games/game-names.ts";
import type { GameWithWords } from "../../i18n/games/game-words.ts";
import type { BoardOf } from "../../ui/boards/board.ts";
import { Board as DiceBoard } from "../../ui/boards/dice.tsx";
import { deferredValue } from "../../ui/pages/deferred.tsx";

/** All that the verifier needs of a game. */
export interface ShownGame extends GameWithWords {
  readonly Board: BoardOf<GameId>;
}

const DICE: ShownGame = {
  ...dice,
  words: diceWords,
  Board: DiceBoard as BoardOf<GameId>,
};

/** The other games' rules, words and boards are 54 kB gzipped, which the first load has no room for. */
const otherGames = deferredValue(async () => {
  const [{ gameWithWords }, { boardFileOf }] = await Promise.all([
    import("../../i18n/games/all-game-words.ts"),
    import("../../ui/boards/all-boards.ts"),
  ]);
  return memoise((id: GameId): ShownGame => ({ ...gameWithWords(id), Board: boardFileOf(id).Board }));
});

/** For any game but Dice, the home page's, this suspends until the others have come. */
export function useShownGame(id: string): ShownGame | undefined {
  if (!isGameId(id)) return undefined;
  return id === "dice" ? DICE : otherGames()(id);
}
