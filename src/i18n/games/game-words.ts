/** The shape of everything that is said about one game. */
import type {
  AnyGame,
  ChoicesOf,
  GameId,
  OptionsOf,
  OutcomeOf,
  SettlementOf,
} from "../../engine/games/registry.ts";
import type { DoubtCode, RecordDoubt } from "../../engine/model/doubts.ts";
import type { Bilingual } from "../bilingual.ts";
import type { GameFormat } from "./game-format.ts";

export interface Played<Id extends GameId> {
  readonly outcome: OutcomeOf<Id>;
  readonly options: OptionsOf<Id>;
  readonly choices: ChoicesOf<Id>;
  readonly settlement: SettlementOf<Id>;
}

export interface DoubtWording {
  /** For the verifier. It takes the two multipliers in dispute, ours first, where there are any. */
  note?(ours?: string, other?: string): string;
  /** For the audit, where a record disagrees. */
  readonly reason?: string;
}

/** Names for the engine's ids. Those that many games use are in `messages/`. */
export interface Vocabulary {
  /** Options and choices. */
  readonly fields?: Readonly<Record<string, string>>;
  /** Their values, the items of an outcome and the rows of a pay table. */
  readonly terms?: Readonly<Record<string, string>>;
  readonly doubts?: Readonly<Partial<Record<DoubtCode | RecordDoubt, DoubtWording>>>;
}

/** `kind` is a decision's own, split into its ids. */
interface DecisionWording<Outcome> {
  /** What the player did: "you stood on 15 against a 10". */
  made(kind: readonly string[], format: GameFormat): string;
  /** What was best instead: "hit". */
  best(kind: readonly string[], format: GameFormat): string;
  /** One move of one hand. */
  move(move: unknown, outcome: Outcome, format: GameFormat): string;
}

interface Wording<Outcome, Bet> extends Vocabulary {
  /** What the seeds decide and what pays, for someone who has just landed on the game's page. */
  readonly intro: string;
  /** How floats become the outcome. */
  readonly rule: string;
  /** The outcome in a sentence: the headline before a play, and the board's text equivalent. */
  result(outcome: Outcome, format: GameFormat): string;
  /** Where that sentence leaves some of the outcome to the board: all of it, for the replay and its export. */
  inFull?(outcome: Outcome, format: GameFormat): string;
  /** What happened in a play. It is needed unless the game has no choices and `result` says what it pays. */
  story?(bet: Bet, format: GameFormat): string;
  /** Needed by a game that has a `review`. */
  readonly decisions?: DecisionWording<Outcome>;
  /** For a game that is not Stake's: its page's title and description, and where a round's data are. */
  readonly own?: { readonly title: string; readonly description: string; readonly where: readonly string[] };
  /** What the RTP figure assumes, where it does. */
  readonly rtp?: string;
  /** What is open beyond the evidence of its prizes, as it follows "Still unconfirmed:". No doc repeats it. */
  readonly unconfirmed?: string;
}

export type SharedWording<Id extends GameId> = Wording<OutcomeOf<Id>, Played<Id>>;

/** Any game's, for code that treats all games alike. */
export type GameWords = Bilingual<Wording<object, Record<keyof Played<GameId>, object>>>;

type WordingOf<Id extends GameId, Board> = SharedWording<Id> & { readonly board?: Board };

/** `board` holds whatever words the game's board needs. The compiler holds the English to the shape of the Spanish. */
export function defineWords<Id extends GameId, Board>(
  _id: Id,
  es: WordingOf<Id, Board>,
  en: WordingOf<Id, NoInfer<Board>>,
): Bilingual<SharedWording<Id> & { readonly board: Board }> {
  return { es, en } as Bilingual<SharedWording<Id> & { readonly board: Board }>;
}

export interface GameWithWords extends AnyGame {
  readonly words: GameWords;
}
