import { InputError } from "../errors.ts";
import { locks } from "../locks/ladder.ts";
import { baccarat } from "./baccarat.ts";
import { bars } from "./bars.ts";
import { blackjack } from "./blackjack.ts";
import { blueSamurai } from "./blue-samurai.ts";
import { cases } from "./cases.ts";
import { chicken } from "./chicken.ts";
import { crash, slide } from "./crash.ts";
import { darts } from "./darts.ts";
import { diamonds } from "./diamonds.ts";
import { dice } from "./dice.ts";
import { dragonTower } from "./dragon-tower.ts";
import { drill } from "./drill.ts";
import { flip } from "./flip.ts";
import type { Game } from "./game.ts";
import { hilo } from "./hilo.ts";
import { keno } from "./keno.ts";
import { limbo } from "./limbo.ts";
import { mines } from "./mines.ts";
import { moles } from "./moles.ts";
import type { OptionSpecs } from "./options.ts";
import { packs } from "./packs.ts";
import { plinko } from "./plinko.ts";
import { primedice } from "./primedice.ts";
import { pump } from "./pump.ts";
import { scarabSpin, tomeOfLife } from "./reel-slots.ts";
import { rockPaperScissors } from "./rock-paper-scissors.ts";
import { roulette } from "./roulette.ts";
import { snakes } from "./snakes.ts";
import { tarot } from "./tarot.ts";
import { videoPoker } from "./video-poker.ts";
import { wheel } from "./wheel.ts";
import { zoo } from "./zoo.ts";

export const GAMES = [
  dice,
  primedice,
  limbo,
  roulette,
  wheel,
  plinko,
  keno,
  mines,
  moles,
  pump,
  chicken,
  dragonTower,
  flip,
  snakes,
  rockPaperScissors,
  diamonds,
  blackjack,
  hilo,
  baccarat,
  videoPoker,
  bars,
  cases,
  tarot,
  packs,
  darts,
  drill,
  crash,
  slide,
  zoo,
  scarabSpin,
  tomeOfLife,
  blueSamurai,
  locks,
] as const;

type GamesById = { [Listed in (typeof GAMES)[number] as Listed["id"]]: Listed };

export type GameId = keyof GamesById;
export type OptionsOf<Id extends GameId> = Parameters<GamesById[Id]["play"]>[1];
export type OutcomeOf<Id extends GameId> = ReturnType<GamesById[Id]["play"]>;
export type OptionName = { [Id in GameId]: keyof OptionsOf<Id> }[GameId];
/** Any game, for code that treats them all alike. */
export type AnyGame = Game<GameId>;

export const GAME_IDS: readonly GameId[] = GAMES.map((game) => game.id);

const BY_ID: ReadonlyMap<string, AnyGame> = new Map(GAMES.map((game) => [game.id, game]));

export function findGame(id: string): AnyGame | undefined {
  return BY_ID.get(id);
}

/** Our id for a name in the operator's camel case, such as `dragonTower`. */
export function idOfName(name: string): string {
  return name.replace(/\B[A-Z]/g, "-$&").toLowerCase();
}

export function getGame(id: string): AnyGame {
  const game = findGame(id);
  if (!game) throw new InputError("game", "unknown-game", id);
  return game;
}

/** Each option of a game, with the values that it takes and its default. */
export function optionsOf<Id extends GameId>(id: Id): OptionSpecs<OptionsOf<Id>> {
  return getGame(id).options as OptionSpecs<OptionsOf<Id>>;
}
