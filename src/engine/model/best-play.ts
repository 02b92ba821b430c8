import { sum } from "../lists.ts";

/** Games of skill: what each move was worth, by what the player could see and never by the card that came. */

/** A move's average result when every later move is the best, in opening stakes. */
export interface ValuedMove<Move> {
  readonly move: Move;
  readonly worth: number;
}

export interface Decision<Move = unknown> extends ValuedMove<Move> {
  readonly best: Move;
  /** What the best move was worth beyond this one, in opening stakes. */
  readonly cost: number;
  /** The best of the other moves. */
  readonly alternative: ValuedMove<Move>;
  /** The same for decisions that a player would call alike: the game's own ids, separated by spaces. */
  readonly kind: string;
}

export interface Review<Move = unknown> {
  readonly cost: number;
  readonly decisions: readonly Decision<Move>[];
}

/** Worths are sums, so equal ones may differ in their last digits. */
const TIE = 1e-12;

/** `others` are the moves that were legal too, of which there is at least one. */
export function decisionOf<Move>(
  made: ValuedMove<Move>,
  others: readonly ValuedMove<Move>[],
  kindOf: (best: Move) => string,
): Decision<Move> {
  const alternative = others.reduce((best, other) => (other.worth > best.worth + TIE ? other : best));
  const { move, worth } = made;
  const best = alternative.worth > worth + TIE ? alternative : made;
  return { move, worth, best: best.move, cost: best.worth - worth, alternative, kind: kindOf(best.move) };
}

export function reviewOf<Move>(decisions: readonly Decision<Move>[]): Review<Move> {
  return { cost: sum(decisions.map(({ cost }) => cost)), decisions };
}

export function isMistake({ cost }: Pick<Decision, "cost">): boolean {
  return cost > 0;
}
