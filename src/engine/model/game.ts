import type { Distribution, Tail } from "../chance/distribution.ts";
import type { Stream } from "../fairness/stream.ts";
import type { Item } from "./choices.ts";
import type { OptionSpecs } from "./options.ts";
import type { Wager } from "./wager.ts";

/** A list in the outcome that a player may remember, and search a range of nonces for. */
export interface Recognisable<Options, Outcome> {
  readonly kind: "numbers" | "tiles" | "pocket" | "cards" | "gems";
  /** Everything that the list can hold. */
  readonly items: readonly Item[];
  /** Whether the player sees the order, and so must give the list's first items in it. */
  readonly ordered: boolean;
  readonly repeats: boolean;
  length(options: Options): number;
  of(outcome: Outcome): readonly Item[];
}

/** The half of a game that the seeds decide. */
export interface Draw<Id extends string, Options, Outcome> {
  readonly id: Id;
  /** What has confirmed this draw: the operator's calculator, or real rounds. Cotejo's own game needs neither. */
  readonly checkedAgainst: "calculator" | "rounds" | "own";
  /** Set on a game of Cotejo's own. It is played for virtual coins, and these are its usual stake and first balance. */
  readonly own?: { readonly stake: number; readonly balance: number };
  /** Set on games whose rounds everyone shares: they take a hash and a salt, not seeds and a nonce. */
  readonly round?: { readonly defaultSalt: string | undefined };
  readonly options: OptionSpecs<Options>;
  draw(stream: Stream, options: Options): Outcome;
  /** The outcome's `roll` or `multiplier`, where it has one. */
  headline?(outcome: NoInfer<Outcome>): number;
  /** How the headline number is distributed. Without it, that number is taken to be the prize. */
  headlineChances?(options: NoInfer<Options>): Distribution | Tail;
  /** Where each bar of its histogram starts, if the bars that suit multipliers do not suit it. */
  readonly headlineBars?: readonly number[];
  readonly recognisable?: Recognisable<NoInfer<Options>, NoInfer<Outcome>>;
}

/** One game, the whole bet. Forms, links, the explanation, pay tables, the replay and the audit derive from it. */
export interface Game<
  Id extends string = string,
  Options = object,
  Outcome = object,
  Facts = object,
  Choices = object,
  Detail = object,
> extends Draw<Id, Options, Outcome>,
    Wager<Options, Facts, Choices, Detail> {}

/** Infers a game's types from its two halves, and holds the draw to give the facts that the wager needs. */
export function defineGame<
  const Id extends string,
  Options extends object,
  Outcome extends Facts,
  Facts,
  Choices,
  Detail,
>(
  draw: Draw<Id, Options, Outcome>,
  wager: Wager<NoInfer<Options>, Facts, Choices, Detail>,
): Game<Id, Options, Outcome, Facts, Choices, Detail> {
  return { ...draw, ...wager };
}
