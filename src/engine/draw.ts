/** One bet's draw, for a game in hand. It imports no game, so a page can load only the one that it shows. */
import { type Round, roundBlock, type Seeds, seedBlocks } from "./fairness/blocks.ts";
import { checkHash, checkSeed, checkWholeNumber } from "./fairness/inputs.ts";
import { type BlockSource, Stream } from "./fairness/stream.ts";
import { Trace } from "./fairness/trace.ts";
import type { AnyGame, GameId, OptionsOf, OutcomeOf } from "./games/registry.ts";
import { checkOptions } from "./model/options.ts";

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
    nonce: checkWholeNumber("nonce", input.nonce),
  });
}

export function drawBet(game: AnyGame, input: object, trace?: Trace): Omit<Explanation, "trace"> {
  // Callers without types may pass nothing at all, and are owed a coded error too.
  const given = { ...input };
  const stream = new Stream(blocksOf(game, given), trace);
  const options = checkOptions<object>(game.options, given);
  return { options, outcome: game.draw(stream, options) } as Omit<Explanation, "trace">;
}

export function explainBet(game: AnyGame, input: object): Explanation {
  const trace = new Trace();
  return { ...drawBet(game, input, trace), trace };
}
