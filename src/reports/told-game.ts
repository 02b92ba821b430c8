import { type GameId, getGame } from "../engine/games/registry.ts";
import type { ToldGame } from "../i18n/game-words.ts";
import { wordsOfGame } from "../i18n/messages/games.ts";
import { storyOfGame } from "../i18n/messages/stories.ts";

export function toldGame(id: GameId): ToldGame {
  return { ...getGame(id), words: wordsOfGame(id), story: storyOfGame(id) };
}
