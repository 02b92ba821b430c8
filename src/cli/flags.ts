/** A game's flags and their help, derived from its declaration. */

import { InvalidArgumentError, Option } from "commander";
import type { AnyGame } from "../engine/games/registry.ts";
import type { ChoiceSpec } from "../engine/model/choices.ts";
import { choiceEntries } from "../engine/model/choices.ts";
import { examplePlayOf } from "../engine/model/example-play.ts";
import { checkOptions, optionEntries } from "../engine/model/options.ts";
import { formatOfGame } from "../i18n/games/all-game-words.ts";
import { writeChoice } from "../input/write-choice.ts";

const LONGEST_LISTED = 8;

/** Commander would silently keep the last of two. */
export function once(option: Option): Option {
  const parse = option.parseArg?.bind(option) ?? ((text: string) => text);
  let isGiven = false;
  return option.argParser((text) => {
    if (isGiven) throw new InvalidArgumentError("It was given twice.");
    isGiven = true;
    return parse(text, text);
  });
}

export const flag = (name: string, values: string, help: string): Option =>
  once(new Option(`--${name} <${values}>`, help));

function among(values: readonly unknown[]): string {
  const isCount = values.every((value, place) => value === Number(values[0]) + place);
  if (isCount && values.length > 2) return `${values[0]}..${values.at(-1)}`;
  return values.length > LONGEST_LISTED
    ? `${values.slice(0, 2).join("|")}|…|${values.at(-1)}`
    : values.join("|");
}

function valuesOf(spec: ChoiceSpec): string {
  switch (spec.kind) {
    case "one":
      return among(spec.values);
    case "figure":
      return `${spec.min}..${spec.max}`;
    case "list":
      return `${among(spec.items)},…`;
    case "chips":
      return "name:amount,…";
  }
}

/** Some limits depend on the options; the names never do. */
function choicesAtDefaults(game: AnyGame): [name: string, spec: ChoiceSpec][] {
  return choiceEntries(game.choices(checkOptions<object>(game.options, {})));
}

const labelOf = (game: AnyGame, name: string): string => formatOfGame(game.id, "en").fields[name] ?? name;

export function optionFlags(game: AnyGame): Option[] {
  return optionEntries(game.options).map(([name, spec]) =>
    typeof spec.default === "boolean"
      ? once(new Option(`--${name} [true|false]`, labelOf(game, name)).preset("true"))
      : flag(name, among(spec.values), `${labelOf(game, name)} (default: ${spec.default})`),
  );
}

export function choiceFlags(game: AnyGame): Option[] {
  return choicesAtDefaults(game).map(([name, spec]) =>
    flag(
      name,
      valuesOf(spec),
      labelOf(game, name) + (spec.kind === "chips" ? `, on ${spec.names.join(", ")}` : ""),
    ),
  );
}

/** The flags of some play of the game. */
export function samplePlay(game: AnyGame): string[] {
  const play = examplePlayOf(game, checkOptions<object>(game.options, {}));
  return Object.entries(play).map(([name, value]) => `--${name} ${writeChoice(value)}`);
}
