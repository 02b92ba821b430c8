import type * as v from "valibot";
import type { Card } from "../../../games/cards/deck.ts";
import type { AnyGame, GameId } from "../../../games/registry.ts";
import type { RecordDoubt } from "../../../model/doubts.ts";
import type { Evidence } from "../../../model/evidence.ts";
import type { Game } from "../../../model/game.ts";
import type { Shown } from "../../check.ts";

/** Values from outside, under the names that a game declares. The game's own limits decide whether they fit. */
type Given<Declared> = { readonly [Name in keyof Declared]?: unknown };

export interface DealtHands {
  readonly player: readonly (readonly Card[])[];
  readonly dealer: readonly Card[];
}

/** How to decode one game's archived state. It knows the record's layout, and leaves every rule to the game. */
export interface Decoder<State, Options, Outcome, Facts, Choices> {
  /** The record's key that holds the state. Absent where the state is in the bet itself. */
  readonly stateKey?: string;
  /**
   * No real record has shown this shape, so it may agree or raise a doubt, and no more. It is guessed from the fields
   * that public programs read (fastbet, stake-bet-lookup, StakeBOT, antebot, Gambler.Bot), and its state comes with
   * the bet's own `payoutMultiplier` beside them.
   */
  readonly guessed?: boolean;
  /** Tried on a state that does not fit. */
  readonly fallback?: RecordDecoder;
  /** Keeps only what the checks need. A state that does not fit cannot be checked. */
  readonly schema: v.GenericSchema<unknown, State>;
  /** Undoes the schema, for a link that carries the record. Absent where the schema takes its own output. */
  written?(state: State): object;
  options?(state: State): Given<Options>;
  choices?(state: State): Given<Choices>;
  /** The nearest play on another outcome, where the recorded one may not fit it. */
  choicesOn?(outcome: Outcome, state: State): Given<Choices>;
  /** The choices as a link takes them, where that differs. */
  linked?(state: State): Given<Choices>;
  /** The recorded outcome, as the game settles it; undefined if the record contradicts itself. */
  facts(state: State): Facts | undefined;
  /** Who held which cards. It is asked only of a record that settles. */
  hands?(state: State): DealtHands;
  /** What the state says was staked, where it does. */
  staked?(state: State): number;
  /** How sure this reading of the record is, where it is not real. */
  evidence?(state: State): Evidence;
  /** The shared round that the bet was on, where the record names it. */
  round?(state: State): { hash: string; salt: string | undefined } | undefined;
  /** Absent where the archive holds nothing that seeds could confirm. */
  readonly outcome?: {
    recorded(state: State): Shown;
    expected(outcome: Outcome, state: State): Shown;
    /** Asked only when the two differ. */
    doubt?(state: State, outcome: Outcome, time: number | undefined): RecordDoubt | undefined;
  };
}

export interface RecordDecoder extends Decoder<unknown, object, object, object, object> {
  readonly game: AnyGame;
}

export function defineDecoder<
  State,
  Options extends object,
  Outcome extends object,
  Facts extends object,
  Choices extends object,
>(
  game: Game<GameId, Options, Outcome, Facts, Choices>,
  decoder: Decoder<State, NoInfer<Options>, NoInfer<Outcome>, NoInfer<Facts>, NoInfer<Choices>>,
): RecordDecoder {
  return { game, ...decoder };
}
