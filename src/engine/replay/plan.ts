import { getGame } from "../games/registry.ts";
import { sum } from "../lists.ts";
import { MULTIPLIER_EDGES } from "../model/odds.ts";
import { expectedReturn } from "../model/prizes.ts";
import { chanceOfMatch } from "./filter.ts";
import type { ReplayJob } from "./job.ts";
import { isLoss } from "./job.ts";

/** What the odds say of a replay, before any bet is played. */
export interface Plan {
  /** Where each bar of the histogram starts; empty for a game with no headline number. */
  readonly edges: readonly number[];
  readonly discrete: boolean;
  /** Each bar's exact chance, where that is known. */
  readonly chances: readonly number[] | undefined;
  readonly matchChance: number | undefined;
  /** Of the job's play, if it has one. */
  readonly play: { readonly rtp: number; readonly lossChance: number } | undefined;
}

export function planReplay(job: ReplayJob): Plan {
  const game = getGame(job.game);
  const odds = game.odds?.(job.options);
  const prizes = job.choices && game.prizes?.(job.choices, job.options);
  return {
    edges: odds?.edges ?? (game.headline ? MULTIPLIER_EDGES : []),
    discrete: odds?.discrete ?? false,
    chances: odds?.edges.map(
      (edge, bar) => odds.atLeast(edge) - odds.atLeast(odds.edges[bar + 1] ?? Infinity),
    ),
    matchChance: chanceOfMatch(job, odds),
    play: prizes && {
      rtp: expectedReturn(prizes),
      lossChance: Math.min(
        1,
        sum(prizes.filter(({ multiplier }) => isLoss(multiplier)).map(({ chance }) => chance)),
      ),
    },
  };
}
