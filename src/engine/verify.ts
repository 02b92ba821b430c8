import { type Round, roundBlock, type Seeds, seedBlocks } from "./fairness/blocks.ts";
import { checkHash, checkNonce, checkSeed } from "./fairness/inputs.ts";
import { type BlockSource, Stream } from "./fairness/stream.ts";
import { Trace } from "./fairness/trace.ts";
import { type AnyGame, type GameId, getGame, type OptionsOf, type OutcomeOf } from "./games/registry.ts";
import { checkOptions } from "./model/options.ts";

export type BetInput<Id extends GameId> = (Seeds | { readonly hash: string; readonly salt?: string }) &
  Partial<OptionsOf<Id>>;

export interface Explanation<Id extends GameId = GameId> {
  /** The options played, defaults filled in. */
  readonly options: OptionsOf<Id>;
  readonly outcome: OutcomeOf<Id>;
  readonly trace: Trace;
}

function blocksOf(game: AnyGame, input: Partial<Seeds & Round>): BlockSource {
  if (game.round) {
    return roundBlock({
      hash: checkHash("hash", input.hash),
      salt: checkSeed("salt", input.salt ?? game.round.defaultSalt),
    });
  }
  return seedBlocks({
    serverSeed: checkSeed("serverSeed", input.serverSeed),
    clientSeed: checkSeed("clientSeed", input.clientSeed),
    nonce: checkNonce("nonce", input.nonce),
  });
}

function draw<Id extends GameId>(id: Id, input: BetInput<Id>, trace?: Trace): Omit<Explanation<Id>, "trace"> {
  const game = getGame(id);
  // Callers without types may pass nothing at all, and are owed a coded error too.
  const given = { ...input };
  const stream = new Stream(blocksOf(game, given), trace);
  const options = checkOptions<object>(game.options, given);
  return { options, outcome: game.draw(stream, options) } as Omit<Explanation<Id>, "trace">;
}

/** The outcome that a bet had to have. Throws an `InputError` on invalid input. */
export function verify<Id extends GameId>(game: Id, input: BetInput<Id>): OutcomeOf<Id> {
  return draw(game, input).outcome;
}

/** `verify`, with every step of the working and whatever in this result is unconfirmed. */
export function explain<Id extends GameId>(game: Id, input: BetInput<Id>): Explanation<Id> {
  const trace = new Trace();
  return { ...draw(game, input, trace), trace };
}
