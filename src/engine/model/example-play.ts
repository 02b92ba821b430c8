import type { ChoiceSpec, ChoiceValue } from "./choices.ts";
import { choiceEntries, isAsked } from "./choices.ts";
import type { Wager } from "./wager.ts";

function simplestValue(spec: ChoiceSpec): unknown {
  switch (spec.kind) {
    case "one":
      return spec.preset ?? spec.default ?? spec.values[0];
    case "figure":
      return Math.max(2, spec.min);
    case "list":
      return spec.items.slice(0, Math.max(1, spec.least));
    case "chips":
      return { [String(spec.names[0])]: 1 };
  }
}

/** Some ordinary play of a game, for examples and worked plans. */
export function examplePlayOf(wager: Wager, options: object): Record<string, ChoiceValue> {
  const own = new Map<string, unknown>(Object.entries(wager.examplePlay ?? {}));
  const play: Record<string, ChoiceValue> = {};
  for (const [name, spec] of choiceEntries(wager.choices(options))) {
    if (isAsked(spec, play)) play[name] = (own.get(name) ?? simplestValue(spec)) as ChoiceValue;
  }
  return play;
}
