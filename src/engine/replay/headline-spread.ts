import type { Distribution, Tail } from "../chance/distribution.ts";
import { joinChances, merge, tailOf } from "../chance/distribution.ts";
import type { AnyGame } from "../games/registry.ts";

/** Bars for multipliers too varied to have one each. */
const MULTIPLIER_EDGES = [0, 0.25, 0.5, 1, 1.5, 2, 3, 5, 10, 25, 100, 1000];
const MAX_DISCRETE_BARS = 25;

export interface HeadlineSpread {
  /** Where each bar of the histogram starts; empty for a game with no headline number. */
  readonly edges: readonly number[];
  /** Whether each bar holds one value, its edge. */
  readonly discrete: boolean;
  /** Undefined where the chances are not known. */
  readonly tail: Tail | undefined;
}

function spreadOfList(distribution: Distribution): HeadlineSpread {
  const merged = merge(distribution, joinChances);
  const discrete = merged.length <= MAX_DISCRETE_BARS;
  const edges = discrete ? merged.map(({ multiplier }) => multiplier) : MULTIPLIER_EDGES;
  return { edges, discrete, tail: tailOf(merged) };
}

export function spreadOfHeadline(game: AnyGame, options: object): HeadlineSpread {
  if (!game.headline) return { edges: [], discrete: false, tail: undefined };
  const isThePrize = Object.keys(game.choices(options)).length === 0;
  const chances =
    isThePrize && !game.headlineChances ? game.prizes?.({}, options) : game.headlineChances?.(options);
  if (!chances) return { edges: MULTIPLIER_EDGES, discrete: false, tail: undefined };
  if (typeof chances !== "function") return spreadOfList(chances);
  const canHoldAny = (edge: number, bar: number): boolean =>
    chances(edge) > chances(MULTIPLIER_EDGES[bar + 1] ?? Infinity);
  return { edges: game.headlineBars ?? MULTIPLIER_EDGES.filter(canHoldAny), discrete: false, tail: chances };
}
