/** The shape of what is said about a game. */
import type {
  AnyGame,
  ChoicesOf,
  GameId,
  OptionsOf,
  OutcomeOf,
  SettlementOf,
} from "../engine/games/registry.ts";
import type { Bilingual } from "./bilingual.ts";
import type { Format } from "./format.ts";

interface Wording<Outcome> {
  /** The outcome in a sentence: the headline before a play, and the board's text equivalent. */
  result(outcome: Outcome, format: Format): string;
  /** Where that sentence leaves some of the outcome to the board: all of it, for the replay and its export. */
  inFull?(outcome: Outcome, format: Format): string;
  /** How floats become that outcome. */
  readonly rule: string;
  /** What the RTP figure assumes, where it does. */
  readonly rtp?: string;
}

export type GameWords<Outcome = object> = Bilingual<Wording<Outcome>>;

export interface Played<Id extends GameId> {
  readonly outcome: OutcomeOf<Id>;
  readonly options: OptionsOf<Id>;
  readonly choices: ChoicesOf<Id>;
  readonly settlement: SettlementOf<Id>;
}

/** What happened in a play, as a sentence. The headline adds what it paid. */
export type Story<Bet> = Bilingual<(bet: Bet, f: Format) => string>;

export type AnyStory = Story<Record<keyof Played<GameId>, object>>;

/** A game with its words, for code that treats all games alike. */
export interface ToldGame extends AnyGame {
  readonly words: GameWords;
  readonly story: AnyStory | undefined;
}
