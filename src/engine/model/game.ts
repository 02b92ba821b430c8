import type { Stream } from "../fairness/stream.ts";
import type { Odds, Rtp } from "./odds.ts";
import type { OptionSpecs } from "./options.ts";

/** A list in the outcome that a player may remember, and search a range of nonces for. */
export interface Recognisable<Options, Outcome> {
  readonly kind: "numbers" | "tiles" | "pocket" | "cards" | "gems";
  /** Everything that the list can hold. */
  readonly items: readonly (number | string)[];
  /** Whether the player sees the order, and so must give the list's first items in it. */
  readonly ordered: boolean;
  readonly repeats: boolean;
  length(options: Options): number;
  of(outcome: Outcome): readonly (number | string)[];
}

/** One game, whole. The form, links, explanation, replay and audit all derive from this. */
export interface Game<Id extends string = string, Options = object, Outcome = object> {
  readonly id: Id;
  /** Set on games whose rounds everyone shares: they take a hash and a salt, not seeds and a nonce. */
  readonly round?: { readonly defaultSalt: string | undefined };
  readonly options: OptionSpecs<Options>;
  play(stream: Stream, options: Options): Outcome;
  rtp(options: NoInfer<Options>): Rtp;
  /** The outcome's `roll` or `multiplier`, where it has one. */
  headline?(outcome: NoInfer<Outcome>): number;
  /** The exact distribution of the headline number. */
  odds?(options: NoInfer<Options>): Odds;
  readonly recognisable?: Recognisable<NoInfer<Options>, NoInfer<Outcome>>;
}

/** Infers a game's id, options and outcome from its declaration. */
export function defineGame<const Id extends string, Options extends object, Outcome>(
  game: Game<Id, Options, Outcome>,
): Game<Id, Options, Outcome> {
  return game;
}

export function multiplierOf(outcome: { readonly multiplier: number }): number {
  return outcome.multiplier;
}
