/** Holds a replay that a program asks for to the limits that the site's form has. */
import { InputError } from "../errors.ts";
import type { SeedPair } from "../fairness/blocks.ts";
import { checkSeed, checkWholeNumber } from "../fairness/inputs.ts";
import type { AnyGame, ChoicesOf, GameId, OptionsOf } from "../games/registry.ts";
import { getGame } from "../games/registry.ts";
import { checkChoice, checkChoices, checkDecimals } from "../model/check-choices.ts";
import type { ChoiceSpec } from "../model/choices.ts";
import { choiceEntries } from "../model/choices.ts";
import { checkKeys, checkOptions } from "../model/options.ts";
import type { Filter, NonceRange, ReplayJob } from "./job.ts";
import { checkRange } from "./job.ts";

export type ReplayInput<Id extends GameId> = SeedPair &
  NonceRange &
  Filter &
  Partial<OptionsOf<Id> & ChoicesOf<Id>>;

export const HEADLINE = { kind: "figure", min: 0, max: 1e9, decimals: 4 } as const;

/** The parts of a `Filter` that a game has. */
function filtersOf({ recognisable, headline }: AnyGame, options: object): Record<string, ChoiceSpec> {
  if (!recognisable) return headline ? { min: HEADLINE, seen: HEADLINE } : {};
  const { items, repeats } = recognisable;
  return { seen: { kind: "list", items, repeats, least: 1, most: recognisable.length(options) } };
}

/** A play can be repeated on every nonce only if its prizes do not depend on the draw. */
export function checkRepeatable(game: AnyGame, choices: object, options: object): object {
  if (game.prizes?.(choices, options)) return choices;
  throw new InputError(Object.keys(game.choices(options)).at(-1) ?? "", "not-repeatable");
}

function checkPlay(game: AnyGame, options: object, given: Record<string, unknown>): object | undefined {
  const specs = game.choices(options);
  const names = Object.keys(specs);
  if (names.length === 0) return game.prizes && {};
  if (names.every((name) => given[name] === undefined)) return undefined;
  const choices = checkChoices<object>(specs, given);
  checkDecimals(specs, choices);
  return checkRepeatable(game, choices, options);
}

export function checkJob(id: GameId, input: object): ReplayJob {
  const game = getGame(id);
  if (game.round) throw new InputError("game", "no-nonces");
  const given: Record<string, unknown> = { ...input };
  const options = checkOptions<object>(game.options, given);
  const filters = filtersOf(game, options);
  const settings = Object.keys({ ...options, ...game.choices(options), ...filters });
  checkKeys(given, ["serverSeed", "clientSeed", "from", "to", ...settings]);
  return {
    game: id,
    options,
    serverSeed: checkSeed("serverSeed", given.serverSeed),
    clientSeed: checkSeed("clientSeed", given.clientSeed),
    ...checkRange({ from: checkWholeNumber("from", given.from), to: checkWholeNumber("to", given.to) }),
    choices: checkPlay(game, options, given),
    ...Object.fromEntries(
      choiceEntries(filters)
        .filter(([name]) => given[name] !== undefined)
        .map(([name, spec]) => [name, checkChoice(name, spec, given[name])]),
    ),
  };
}
