/** A game's flags and their help, derived from its declaration. */

import { InvalidArgumentError, Option } from "commander";
import type { AnyGame } from "../engine/games/registry.ts";
import type { ChoiceSpec } from "../engine/model/choices.ts";
import { choiceEntries, isAsked } from "../engine/model/choices.ts";
import { checkOptions, optionEntries } from "../engine/model/options.ts";
import { formatOfGame } from "../i18n/games/all-game-words.ts";

const LONGEST_LISTED = 8;

/** Commander would silently keep the last of two. */
export function flag(name: string, values: string, help: string): Option {
  return new Option(`--${name} <${values}>`, help).argParser((text, earlier) => {
    if (earlier !== undefined) throw new InvalidArgumentError("It was given twice.");
    return text;
  });
}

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
      ? new Option(`--${name} [true|false]`, labelOf(game, name)).preset("true")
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

function sampleOf(spec: ChoiceSpec, place: number): unknown {
  switch (spec.kind) {
    case "one":
      return spec.preset ?? spec.default ?? spec.values[0];
    case "figure":
      return Math.max(2, 20 * place);
    case "list":
      return spec.items.slice(0, Math.max(1, spec.least));
    case "chips":
      return `${spec.names[0]}:1`;
  }
}

/** The flags of some play of the game. */
export function samplePlay(game: AnyGame): string[] {
  const play: Record<string, unknown> = {};
  for (const [place, [name, spec]] of choicesAtDefaults(game).entries()) {
    if (isAsked(spec, play)) play[name] = sampleOf(spec, place);
  }
  return Object.entries(play).map(([name, value]) => `--${name} ${value}`);
}
