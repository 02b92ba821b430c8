/** Source: the operator's calculator. The pool shrinks, although its published code always uses 40. */

import type { Stream } from "../../fairness/stream.ts";
import { at, keysOf, range } from "../../lists.ts";
import { combinations } from "../../math.ts";
import type { Payout } from "../../model/evidence.ts";
import { defineGame } from "../../model/game.ts";
import { expectedReturn, type Prize, rtpOf } from "../../model/odds.ts";
import { KENO_CONFIRMED_HITS, KENO_PAYS, type KenoRisk } from "./keno.table.ts";

export const KENO_NUMBERS = range(1, 40);
export const KENO_DRAWN = 10;
export const KENO_MAX_PICKS = 10;
export const KENO_RISKS = keysOf(KENO_PAYS);

/** Indexed by how many picks were drawn. */
export function kenoPrizes(risk: KenoRisk, picks: number): Prize[] {
  const size = KENO_NUMBERS.length;
  return at(KENO_PAYS[risk], picks - 1).map((multiplier, hits) => ({
    multiplier,
    chance:
      (combinations(KENO_DRAWN, hits) * combinations(size - KENO_DRAWN, picks - hits)) /
      combinations(size, picks),
  }));
}

export const keno = defineGame({
  id: "keno",
  options: {},
  play: (stream: Stream) => ({ hits: stream.draw(KENO_NUMBERS, KENO_DRAWN) }),
  rtp: () => rtpOf(...[...RTPS.values()].flat()),
  recognisable: {
    kind: "numbers",
    items: KENO_NUMBERS,
    ordered: false,
    repeats: false,
    length: () => KENO_DRAWN,
    of: ({ hits }) => hits,
  },
});

const RTPS = new Map(
  KENO_RISKS.map((risk) => [
    risk,
    range(1, KENO_MAX_PICKS).map((picks) => expectedReturn(kenoPrizes(risk, picks))),
  ]),
);

export function kenoRtp(risk: KenoRisk, picks: number): number {
  return at(RTPS.get(risk) ?? [], picks - 1);
}

export function kenoPayout(
  drawn: readonly number[],
  risk: KenoRisk,
  picks: readonly number[],
): Payout & { hits: number } {
  const hits = picks.filter((pick) => drawn.includes(pick)).length;
  const multiplier = at(at(KENO_PAYS[risk], picks.length - 1), hits);
  const seen = KENO_CONFIRMED_HITS[risk][picks.length];
  // A cell that pays nothing counts as confirmed only in a row that real bets have played.
  const confirmed = seen !== undefined && (multiplier === 0 || seen.includes(hits));
  return { hits, multiplier, doubt: confirmed ? undefined : "second-hand-payout" };
}
