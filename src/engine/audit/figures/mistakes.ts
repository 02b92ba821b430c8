import { sum } from "../../lists.ts";
import { NO_DECISIONS, type TrialDecision } from "../../luck/trial.ts";
import { isMistake } from "../../model/best-play.ts";
import type { Bet } from "../history/bet.ts";
import { recordedTrials } from "../history/expectations.ts";
import type { Kind } from "../reading/read-record.ts";

/** What the player's own moves cost, against the best ones. */

export interface KindOfMistake {
  readonly game: Kind;
  /** As its game names a decision. A query's `mistake` selects the hands that have it. */
  readonly kind: string;
  count: number;
  cost: number;
}

export interface Mistakes {
  readonly decisions: number;
  readonly count: number;
  /** In dollars. */
  readonly cost: number;
  /** The costliest first. */
  readonly kinds: readonly KindOfMistake[];
}

/** The moves of a hand that were not the best, each with its cost in stakes of the whole bet. */
export function mistakesIn(bet: Bet): readonly TrialDecision[] {
  if (!isOfSkill(bet)) return NO_DECISIONS;
  return recordedTrials(bet).flatMap(({ stake, decisions }) =>
    decisions.filter(isMistake).map(({ kind, cost }) => ({ kind, cost: stake * cost })),
  );
}

function isOfSkill({ decoding }: Bet): boolean {
  return "decoder" in decoding && decoding.decoder.game.review !== undefined;
}

/** `bets` count in dollars. */
export function reportMistakes(bets: readonly Bet[]): Mistakes {
  const byKind = new Map<string, KindOfMistake>();
  let decisions = 0;
  for (const bet of bets) {
    if (!isOfSkill(bet)) continue;
    for (const trial of recordedTrials(bet)) {
      decisions += trial.decisions.length;
      for (const { kind, cost } of trial.decisions.filter(isMistake)) {
        const tally = byKind.get(kind) ?? { game: bet.decoding.kind, kind, count: 0, cost: 0 };
        tally.count++;
        tally.cost += (bet.value ?? 0) * trial.stake * cost;
        byKind.set(kind, tally);
      }
    }
  }
  const kinds = [...byKind.values()].sort((a, b) => b.cost - a.cost);
  return {
    decisions,
    count: sum(kinds.map(({ count }) => count)),
    cost: sum(kinds.map(({ cost }) => cost)),
    kinds,
  };
}
