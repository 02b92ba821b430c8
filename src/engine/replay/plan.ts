import { getGame } from "../games/registry.ts";
import { MULTIPLIER_EDGES } from "../model/odds.ts";
import { chanceOfMatch } from "./filter.ts";
import type { ReplayJob } from "./job.ts";

/** What the odds say of a replay, before any bet is played. */
export interface Plan {
  /** Where each bar of the histogram starts; empty for a game with no headline number. */
  readonly edges: readonly number[];
  readonly discrete: boolean;
  /** Each bar's exact chance, where that is known. */
  readonly chances: readonly number[] | undefined;
  readonly matchChance: number | undefined;
}

export function planReplay(job: ReplayJob): Plan {
  const game = getGame(job.game);
  const odds = game.odds?.(job.options);
  return {
    edges: odds?.edges ?? (game.headline ? MULTIPLIER_EDGES : []),
    discrete: odds?.discrete ?? false,
    chances: odds?.edges.map(
      (edge, bar) => odds.atLeast(edge) - odds.atLeast(odds.edges[bar + 1] ?? Infinity),
    ),
    matchChance: chanceOfMatch(job, odds),
  };
}
