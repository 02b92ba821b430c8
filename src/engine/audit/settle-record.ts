import { attempt, InputError } from "../errors.ts";
import { checkChoices } from "../model/check-choices.ts";
import { checkOptions } from "../model/options.ts";
import type { Paid } from "../model/settlement.ts";
import type { RecordRule } from "./records/rule.ts";

/** A record's state that a rule has decoded, and whose options its game accepts. */
export interface Decoded {
  readonly rule: RecordRule;
  readonly state: unknown;
}

export interface RecordedPlay {
  readonly options: object;
  readonly choices: object;
  readonly settlement: Paid;
}

export function optionsIn({ rule, state }: Decoded): object {
  return checkOptions<object>(rule.game.options, rule.options?.(state) ?? {});
}

/**
 * The recorded choices settled by the game itself, on the recorded outcome unless another is given. Undefined
 * if the record does not say enough, or its choices are impossible.
 */
export function settleRecord(decoded: Decoded, outcome?: object): RecordedPlay | undefined {
  const { rule, state } = decoded;
  const recorded = rule.facts(state);
  if (!recorded) return undefined;
  const play = attempt(() => {
    const options = optionsIn(decoded);
    const given = (outcome && rule.choicesOn?.(outcome, state)) ?? rule.choices?.(state) ?? {};
    const choices = checkChoices<object>(rule.game.choices(options), given);
    const settlement = rule.game.settle(outcome ?? recorded, choices, options);
    return settlement.finished ? { options, choices, settlement } : undefined;
  });
  return play instanceof InputError ? undefined : play;
}
