import type { Distribution } from "./chance/distribution.ts";
import { copyOf } from "./copy.ts";
import { InputError } from "./errors.ts";
import type { AnyGame, ChoicesOf, GameId, OptionsOf, OutcomeOf } from "./games/registry.ts";
import { getGame } from "./games/registry.ts";
import { at } from "./lists.ts";
import type { Review } from "./model/best-play.ts";
import { reviewOf } from "./model/best-play.ts";
import { checkChoices, checkDecimals } from "./model/check-choices.ts";
import type { ChoiceSpecs } from "./model/choices.ts";
import type { Doubt } from "./model/doubts.ts";
import { checkKeys, checkOptions } from "./model/options.ts";
import type { Prize } from "./model/prizes.ts";
import { mergePrizes } from "./model/prizes.ts";
import type { Paid, Settlement, Unfinished } from "./model/settlement.ts";
import { doubtsOfBet } from "./model/settlement.ts";
import type { WhyNoPrizes } from "./model/wager.ts";
import type { SlotInput } from "./slots/slot-figures.ts";
import { checkSlot, SLOT, SLOT_KEYS } from "./slots/slot-figures.ts";
import { typicalPrizes } from "./slots/typical-prizes.ts";
import type { BetInput } from "./verify.ts";
import { explain } from "./verify.ts";

export type PlayInput<Id extends GameId> = BetInput<Id> & Partial<ChoicesOf<Id>>;

/** A bet followed to its end. It has a `multiplier` and its `evidence` only once it is `finished`. */
export type SettledBet<Id extends GameId = GameId> = {
  readonly outcome: OutcomeOf<Id>;
  /** What is unconfirmed in the outcome or in its payout. */
  readonly doubts: readonly Doubt[];
} & PayoutSummary;

type PayoutSummary = {
  /** In Blackjack and Hilo, what the player may do next. */
  readonly legal?: readonly string[];
} & (Omit<Paid, "doubt" | "leeway" | "likely"> | Omit<Unfinished, "doubt">);

const SEED_KEYS = ["serverSeed", "clientSeed", "nonce"];
const ROUND_KEYS = ["hash", "salt"];

function checkPlay(
  game: AnyGame,
  input: object,
  otherKeys: readonly string[],
): { options: object; choices: object } {
  const options = checkOptions<object>(game.options, input);
  const specs = game.choices(options);
  checkKeys(input, [...otherKeys, ...Object.keys(options), ...Object.keys(specs)]);
  const choices = checkChoices<object>(specs, input);
  checkDecimals(specs, choices);
  return { options, choices };
}

/** The part of a settlement that programs are promised. */
export function payoutOf(settlement: Settlement<{ legal?: readonly string[] }>): PayoutSummary {
  const moves = settlement.legal && { legal: settlement.legal };
  if (!settlement.finished) return { ...moves, finished: false };
  const { multiplier, evidence, stakes = 1 } = settlement;
  return { ...moves, finished: true, multiplier, evidence, stakes };
}

/** What a bet had to pay, given the player's choices. Throws an `InputError` on invalid input. */
export function settle<Id extends GameId>(id: Id, input: PlayInput<Id>): SettledBet<Id> {
  const game = getGame(id);
  const { outcome, trace } = explain(id, input);
  const { options, choices } = checkPlay(game, input, game.round ? ROUND_KEYS : SEED_KEYS);
  const settlement = game.settle(outcome, choices, options);
  // A default can settle a round that had no decision, but it cannot stand for a play.
  const names = Object.keys(choices);
  const isPlayed = Object.entries(input).some(([key, value]) => value !== undefined && names.includes(key));
  if (!settlement.finished && !isPlayed) throw new InputError(at(names, 0), "missing");
  return { outcome, doubts: doubtsOfBet(trace, settlement), ...payoutOf(settlement) };
}

/** Each choice of a game with its limits, which may depend on the options. */
export function choicesOf<Id extends GameId>(
  id: Id,
  options: Partial<OptionsOf<Id>> = {},
): ChoiceSpecs<ChoicesOf<Id>> {
  const game = getGame(id);
  const given = { ...options };
  checkKeys(given, Object.keys(game.options));
  return copyOf(game.choices(checkOptions<object>(game.options, given))) as ChoiceSpecs<ChoicesOf<Id>>;
}

/** Each decision of a play against the best, in opening stakes. Only Blackjack and Video Poker have any. */
export function review<Id extends GameId>(id: Id, input: PlayInput<Id>): Review {
  const game = getGame(id);
  if (!game.review) throw new InputError("game", "no-decisions");
  const { outcome } = settle(id, input);
  const { choices } = checkPlay(game, input, SEED_KEYS);
  return copyOf(reviewOf(game.review(outcome, choices)?.decisions ?? []));
}

/**
 * Everything that a play can pay, ascending; undefined where no list exists. Blackjack's and Video Poker's is that
 * of best play, and the slots' has near prizes merged. That of `slot` is a typical one for the figures given.
 */
export function prizesOf(id: typeof SLOT, figures: SlotInput): Prize[];
export function prizesOf<Id extends GameId>(
  id: Id,
  play?: Partial<OptionsOf<Id> & ChoicesOf<Id>>,
): Prize[] | undefined;
export function prizesOf(id: string, play: object = {}): Prize[] | undefined {
  if (id === SLOT) {
    checkKeys({ ...play }, SLOT_KEYS);
    return typicalPrizes(checkSlot({ ...play }));
  }
  const game = getGame(id);
  let prizes: Distribution<Prize> | undefined;
  if (game.prizes) {
    const { options, choices } = checkPlay(game, { ...play }, []);
    prizes = game.prizes(choices, options);
  } else prizes = game.longRunPrizes?.(checkOptions<object>(game.options, { ...play }));
  return prizes && mergePrizes(prizes).filter(({ chance }) => chance > 0);
}

/** Why `prizesOf` gives no list, for some plays of this game or for all; undefined if it always gives one. */
export function whyNoPrizes(id: GameId): WhyNoPrizes | undefined {
  return getGame(id).whyNoPrizes;
}
