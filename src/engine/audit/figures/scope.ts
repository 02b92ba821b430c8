import type { Bet } from "../history/bet.ts";
import type { Kind } from "../reading/read-record.ts";
import { whyLeftOut } from "./cost.ts";

/** A game of the operator's, or one kind of the rest. Other studios' live tables are apart from their slots. */
export type Area = Kind | "live";

/** What is known to be missing from the whole history. */
export interface Gaps {
  /** The names of the files that were not read whole. */
  readonly unreadFiles: readonly string[];
  readonly lacksDays: boolean;
}

/** What a figure covers, and what it does not. Every figure has one, and the report words none without it. */
export interface Scope extends Gaps {
  /** Both have the most money first. A game that is covered in part is in both. */
  readonly covered: readonly Area[];
  readonly rest: readonly Area[];
  /** Of the dollars staked; undefined if none were. */
  readonly share: number | undefined;
}

export const areaOf = ({ decoding, otherGame }: Bet): Area => (otherGame?.isLive ? "live" : decoding.kind);

export const isPartial = ({ unreadFiles, lacksDays }: Gaps): boolean => unreadFiles.length > 0 || lacksDays;

export function scopeOf(bets: readonly Bet[], isCovered: (bet: Bet) => boolean, gaps: Gaps): Scope {
  const [covered, rest] = [new Map<Area, { staked: number }>(), new Map<Area, { staked: number }>()];
  let [inside, all] = [0, 0];
  for (const bet of bets) {
    const [side, area, staked] = [
      isCovered(bet) ? covered : rest,
      areaOf(bet),
      whyLeftOut(bet) ? 0 : (bet.value ?? 0),
    ];
    const total = side.get(area);
    if (total) total.staked += staked;
    else side.set(area, { staked });
    all += staked;
    if (side === covered) inside += staked;
  }
  const inOrder = (side: typeof covered): Area[] =>
    [...side].sort(([, a], [, b]) => b.staked - a.staked).map(([area]) => area);
  return {
    ...gaps,
    covered: inOrder(covered),
    rest: inOrder(rest),
    share: all > 0 ? inside / all : undefined,
  };
}
