import { copyOf } from "../copy.ts";
import { describe, InputError } from "../errors.ts";
import type { Game } from "../model/game.ts";
import type { OptionSpecs } from "../model/options.ts";
import { blackjack } from "./cards/blackjack.ts";
import { hilo } from "./cards/hilo.ts";
import { videoPoker } from "./cards/video-poker.ts";
import { baccarat } from "./chips/baccarat.ts";
import { roulette } from "./chips/roulette.ts";
import { zoo } from "./chips/zoo.ts";
import { locks } from "./own/locks.ts";
import { bars } from "./picks/bars.ts";
import { keno } from "./picks/keno.ts";
import { cases } from "./prizes/cases.ts";
import { darts } from "./prizes/darts.ts";
import { diamonds } from "./prizes/diamonds.ts";
import { packs } from "./prizes/packs.ts";
import { plinko } from "./prizes/plinko.ts";
import { tarot } from "./prizes/tarot.ts";
import { wheel } from "./prizes/wheel.ts";
import { dice } from "./rolls/dice.ts";
import { primedice } from "./rolls/primedice.ts";
import { blueSamurai } from "./slots/blue-samurai.ts";
import { scarabSpin, tomeOfLife } from "./slots/reel-slots.ts";
import { chicken } from "./steps/chicken.ts";
import { dragonTower } from "./steps/dragon-tower.ts";
import { flip } from "./steps/flip.ts";
import { mines } from "./steps/mines.ts";
import { moles } from "./steps/moles.ts";
import { pump } from "./steps/pump.ts";
import { rockPaperScissors } from "./steps/rock-paper-scissors.ts";
import { snakes } from "./steps/snakes.ts";
import { crash, slide } from "./targets/crash.ts";
import { drill } from "./targets/drill.ts";
import { limbo } from "./targets/limbo.ts";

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
export type OptionsOf<Id extends GameId> = Parameters<GamesById[Id]["draw"]>[1];
export type OutcomeOf<Id extends GameId> = ReturnType<GamesById[Id]["draw"]>;
export type ChoicesOf<Id extends GameId> = Parameters<GamesById[Id]["settle"]>[1];
export type SettlementOf<Id extends GameId> = ReturnType<GamesById[Id]["settle"]>;
export type ChoiceName = { [Id in GameId]: keyof ChoicesOf<Id> }[GameId];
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
  if (!game) throw new InputError("game", "unknown-game", describe(id));
  return game;
}

/** Each option of a game, with the values that it takes and its default. */
export function optionsOf<Id extends GameId>(id: Id): OptionSpecs<OptionsOf<Id>> {
  return copyOf(getGame(id).options) as OptionSpecs<OptionsOf<Id>>;
}
