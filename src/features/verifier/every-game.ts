import { GAME_IDS, type GameId } from "../../engine/games/registry.ts";
import { toldGame } from "../../reports/told-game.ts";
import type { Board } from "./boards/board.ts";
import { BOARDS } from "./boards/index.ts";
import type { ShownGame } from "./shown-game.ts";

export const SHOWN_GAMES: ReadonlyMap<GameId, ShownGame> = new Map(
  GAME_IDS.map((id) => [id, { ...toldGame(id), Board: BOARDS[id] as Board<GameId> }]),
);
