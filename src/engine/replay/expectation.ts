import { chanceThat, meanOf } from "../chance/distribution.ts";
import { getGame } from "../games/registry.ts";
import { longRunPrizesOf } from "../model/wager.ts";
import { chanceOfMatch } from "./filter.ts";
import type { HeadlineSpread } from "./headline-spread.ts";
import { spreadOfHeadline } from "./headline-spread.ts";
import type { ReplayJob } from "./job.ts";
import { isLoss } from "./job.ts";

/** What the odds say of a replay, before any bet is played. */
export interface ReplayExpectation extends Pick<HeadlineSpread, "edges" | "discrete"> {
  /** Each bar's exact chance, where that is known. */
  readonly chances: readonly number[] | undefined;
  readonly matchChance: number | undefined;
  /** Of the job's play, if it has one. */
  readonly play: { readonly rtp: number; readonly lossChance: number } | undefined;
}

export function expectationOf(job: ReplayJob): ReplayExpectation {
  const game = getGame(job.game);
  const { edges, discrete, tail } = spreadOfHeadline(game, job.options);
  const prizes = job.choices && longRunPrizesOf(game, job.choices, job.options);
  return {
    edges,
    discrete,
    chances: tail && edges.map((edge, bar) => tail(edge) - tail(edges[bar + 1] ?? Infinity)),
    matchChance: chanceOfMatch(job, tail),
    play: prizes && {
      rtp: meanOf(prizes),
      lossChance: Math.min(1, chanceThat(prizes, isLoss)),
    },
  };
}
