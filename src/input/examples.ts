import type { AnyGame, GameId } from "../engine/games/registry.ts";
import { examplePlayOf } from "../engine/model/example-play.ts";
import { checkOptions } from "../engine/model/options.ts";
import { type Params, paramsOf, pickParams } from "./route.ts";

/** A played Dice bet of 2019, from the tests of lotuseuy/stake-provably-fair-verifier. It rolled 59.67. */
export const EXAMPLE_BET = {
  server: "0f6e8aba300b7f1217ee46606773cf6046b524f74505cf2124ffe181ad6b9dbf",
  client: "aR3kRBVn",
  nonce: "3",
  commitment: "97139e593bce24783a3c4be064b07a07952e08f7f6f5d16a28abfc69c8453f99",
  example: "1",
} as const;

/** Real rounds, but for Zoo, of which only the calculator's output is known. */
const EXAMPLE_ROUNDS: Partial<Record<GameId, Params>> = {
  crash: { hash: "f5f701298a1d235ab65ce7337d744c43a4b5afd32386a83e9268af8590bdea6c" },
  slide: { hash: "9e6551f40e1f3c6ccda442b5af676c68c8ab019031cb60b46239a174874e6033" },
  zoo: {
    hash: "8c6ccd93221a2e055e669f1950128dd92ff088683ecf116d7d8276820d45b052",
    salt: "1d947e6516c7f0fc10cd17931c69daa9",
  },
};

export function exampleOf(game: GameId): Params {
  return EXAMPLE_ROUNDS[game] ?? EXAMPLE_BET;
}

/** The example with a play and a stake of our own making, so that it ends in a bet won or lost. `example` lists those. */
export function playedExampleOf(game: AnyGame): Params {
  const choices = examplePlayOf(game, checkOptions<object>(game.options, {}));
  const play = paramsOf("chips" in choices ? choices : { ...choices, stake: 10 });
  return { ...exampleOf(game.id), ...play, example: Object.keys(play).join() };
}

/** The edit that takes out what is left of an example. Beside a player's own data, it would accuse or reassure. */
export function leavingExample(params: Params): Params {
  if (!params.example) return {};
  const left = [EXAMPLE_BET, ...Object.values(EXAMPLE_ROUNDS)]
    .flatMap((example) => Object.entries(example))
    .filter(([name, text]) => params[name] === text);
  return pickParams({}, ["example", ...params.example.split(","), ...left.map(([name]) => name)]);
}
