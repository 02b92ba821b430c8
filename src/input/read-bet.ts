import type { Round, Seeds } from "../engine/fairness/blocks.ts";
import { readHash } from "../engine/fairness/commitment.ts";
import { checkHash, checkSeed } from "../engine/fairness/inputs.ts";
import { findRoundSlips, findSeedSlips, leavesNoSeed, type Slip } from "../engine/fairness/slips.ts";
import type { AnyGame } from "../engine/games/registry.ts";
import type { Form } from "./form.ts";
import { readNonce, readSeedPair } from "./read-seeds.ts";

export interface TypedBet {
  /** Present once every field is filled in and valid. */
  readonly input: Seeds | Round | undefined;
  readonly slips: readonly Slip[];
}

export function readRoundHash(field: string, text: string): string {
  return readHash(text) ?? checkHash(field, text.trim());
}

function readRound(form: Form, defaultSalt = ""): TypedBet {
  const { hash: typedHash = "", salt: typedSalt = defaultSalt } = form.params;
  const hash = form.read("hash", readRoundHash);
  const salt = form.read("salt", checkSeed, defaultSalt);
  return {
    input: hash && salt ? { hash, salt } : undefined,
    slips: form.error("salt") ? [] : findRoundSlips({ hash: typedHash, salt: typedSalt }),
  };
}

function readSeeds(form: Form): TypedBet {
  const { server = "", client = "", nonce: typedNonce = "", commitment = "" } = form.params;
  const pair = readSeedPair(form);
  const nonce = form.read("nonce", readNonce);
  const refused = form.error("server") ?? form.error("client");
  return {
    input: pair && nonce !== undefined ? { ...pair, nonce } : undefined,
    slips: findSeedSlips({ server, client, nonce: typedNonce, commitment }).filter(
      ({ kind }) => !refused || kind === "several",
    ),
  };
}

export function readBet(form: Form, game: AnyGame | undefined): TypedBet {
  const { input, slips } = game?.round ? readRound(form, game.round.defaultSalt) : readSeeds(form);
  const options = game && form.readOptions(game);
  return {
    input: input && form.complete && !leavesNoSeed(slips) ? { ...input, ...options } : undefined,
    // Our own game warns before the round, and then plays the client seed as it is.
    slips: game?.own ? slips.filter(({ fields }) => fields.join() !== "client") : slips,
  };
}
