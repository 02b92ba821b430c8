import { attempt, InputError } from "../../errors.ts";
import { checkChoices } from "../../model/check-choices.ts";
import { checkOptions } from "../../model/options.ts";
import type { Paid } from "../../model/settlement.ts";
import type { RecordDecoder } from "./records/decoder.ts";

/** A record's state that has been decoded, and whose options its game accepts. */
export interface Decoded {
  readonly decoder: RecordDecoder;
  readonly state: unknown;
}

export interface RecordedPlay {
  readonly options: object;
  readonly choices: object;
  /** What it was settled on. */
  readonly facts: object;
  readonly settlement: Paid;
}

export function optionsIn({ decoder, state }: Decoded): object {
  return checkOptions<object>(decoder.game.options, decoder.options?.(state) ?? {});
}

/**
 * The recorded choices settled by the game itself, on the recorded outcome unless another is given. Undefined
 * if the record does not say enough, or its choices are impossible.
 */
export function settleRecord(decoded: Decoded, outcome?: object): RecordedPlay | undefined {
  const { decoder, state } = decoded;
  const recorded = decoder.facts(state);
  if (!recorded) return undefined;
  const play = attempt(() => {
    const options = optionsIn(decoded);
    const given = (outcome && decoder.choicesOn?.(outcome, state)) ?? decoder.choices?.(state) ?? {};
    const choices = checkChoices<object>(decoder.game.choices(options), given);
    const facts = outcome ?? recorded;
    const settlement = decoder.game.settle(facts, choices, options);
    return settlement.finished ? { options, choices, facts, settlement } : undefined;
  });
  return play instanceof InputError ? undefined : play;
}
