/**
 * Source: the operator's calculator for the cards, 82 real bets for the payouts. The player supplies the
 * starting card, so card 1 is the first one turned after it; that a skip takes a card is inferred.
 */

import { InputError } from "../../errors.ts";
import type { Stream } from "../../fairness/stream.ts";
import { keysOf, range } from "../../lists.ts";
import { sequenceOf } from "../../model/choices.ts";
import type { Doubt } from "../../model/doubts.ts";
import { defineGame } from "../../model/game.ts";
import type { StepsTaken } from "../../model/ladder.ts";
import { settleSteps } from "../../model/ladder.ts";
import { prizeRow } from "../../model/pay-table.ts";
import type { Prize } from "../../model/prizes.ts";
import { orNothing, rtpOf } from "../../model/prizes.ts";
import type { Settlement } from "../../model/settlement.ts";
import type { None, Wager } from "../../model/wager.ts";
import type { Card } from "./deck.ts";
import { aceLowValue, DECK, deal, firstCards } from "./deck.ts";

const CARDS = 52;
/** Only an archive can hold a run longer than the cards that the calculator shows. */
const LONGEST_RUN = 1000;
const VALUES = range(1, 13);
/** Taken once, not on each guess. */
const RETURN = 0.99;

const WINS = {
  higher: (next, shown) => next > shown,
  higherEqual: (next, shown) => next >= shown,
  lower: (next, shown) => next < shown,
  lowerEqual: (next, shown) => next <= shown,
  equal: (next, shown) => next === shown,
  skip: () => true,
} as const satisfies Record<string, (next: number, shown: number) => boolean>;

export type HiloGuess = keyof typeof WINS;
const GUESSES = keysOf(WINS);

export interface HiloPlay {
  start: Card;
  guesses: readonly HiloGuess[];
}

export interface HiloTurn {
  readonly shown: Card;
  readonly guess: HiloGuess;
  readonly card: Card;
  /** What the player holds after it: 0 once a guess is wrong, and undefined while there are only skips. */
  readonly multiplier: number | undefined;
}

/** The ladder has a step for each guess but the skips. */
export interface HiloRun extends StepsTaken {
  readonly turns: readonly HiloTurn[];
  readonly legal: readonly HiloGuess[];
}

function winningRanks(shown: Card, guess: HiloGuess): number {
  const value = aceLowValue(shown);
  return VALUES.filter((next) => WINS[guess](next, value)).length;
}

/**
 * The two guesses that the game offers on a card, as 205 real ones show; "same" on a king is by symmetry. Links and
 * programs may still give any guess that could win.
 */
export function offeredGuesses(shown: Card): [upward: HiloGuess, downward: HiloGuess] {
  if (winningRanks(shown, "lower") === 0) return ["higher", "equal"];
  return winningRanks(shown, "higher") === 0 ? ["equal", "lower"] : ["higherEqual", "lowerEqual"];
}

/** A right guess multiplies the winnings by 13 over the ranks that would have won. */
function stepAfter(before: Prize | undefined, ranks: number): Prize {
  return {
    multiplier: (before?.multiplier ?? RETURN) * (VALUES.length / ranks),
    chance: (before?.chance ?? 1) * (ranks / VALUES.length),
    evidence: "real",
  };
}

function checkedRanks(shown: Card, guess: HiloGuess): number {
  const ranks = winningRanks(shown, guess);
  if (ranks === 0) throw new InputError("guesses", "hopeless-guess", guess);
  return ranks;
}

const CARDS_INFERRED: Doubt = { code: "hilo-cards", figures: [] };

function playRun(cards: readonly Card[], { start, guesses }: HiloPlay): Settlement<HiloRun> {
  const turns: HiloTurn[] = [];
  const ladder: Prize[] = [];
  let shown = start;
  for (const guess of guesses) {
    const card = cards[turns.length];
    if (!card) throw new InputError("guesses", "too-many-items", cards.length);
    if (guess !== "skip") ladder.push(stepAfter(ladder.at(-1), checkedRanks(shown, guess)));
    if (!WINS[guess](aceLowValue(card), aceLowValue(shown))) {
      turns.push({ shown, guess, card, multiplier: 0 });
      return {
        ...settleSteps(ladder, ladder.length, ladder.length - 1),
        doubt: CARDS_INFERRED,
        turns,
        legal: [],
      };
    }
    turns.push({ shown, guess, card, multiplier: ladder.at(-1)?.multiplier });
    shown = card;
  }
  const legal = turns.length < cards.length ? GUESSES.filter((guess) => winningRanks(shown, guess) > 0) : [];
  if (ladder.length === 0) return { finished: false, ladder, survived: 0, fell: false, turns, legal };
  return { ...settleSteps(ladder, ladder.length, -1), doubt: CARDS_INFERRED, turns, legal };
}

const wager: Wager<None, { cards: readonly Card[] }, HiloPlay, HiloRun> = {
  choices: () => ({
    start: { kind: "one", values: DECK },
    guesses: { ...sequenceOf(GUESSES, LONGEST_RUN), least: 0, default: [] },
  }),
  examplePlay: { start: "8S", guesses: ["higherEqual"] },
  settle: ({ cards }, play) => playRun(cards, play),
  // The chances of any later guess depend on the cards turned, so only a first one has a list.
  prizes: ({ start, guesses: [guess = "skip", ...later] }) =>
    guess === "skip" || later.length > 0
      ? undefined
      : orNothing(stepAfter(undefined, checkedRanks(start, guess))),
  payTables({ settlement }) {
    const guessed = settlement?.turns.filter(({ guess }) => guess !== "skip") ?? [];
    const played = guessed.map(({ shown, guess }) => winningRanks(shown, guess));
    const rows = VALUES.map((ranks) => {
      const factor = stepAfter({ multiplier: 1, chance: 1, evidence: "real" }, ranks);
      return prizeRow(factor, played.includes(ranks), ranks);
    });
    return [{ by: "winning-ranks", columns: ["factor"], rows }];
  },
  whyNoPrizes: "depends-on-cards",
  rtp: () => rtpOf(RETURN),
};

export const hilo = defineGame(
  {
    id: "hilo",
    checkedAgainst: "calculator",
    options: {},
    draw: (stream: Stream) => ({ cards: deal(stream, CARDS) }),
    recognisable: firstCards(CARDS),
  },
  wager,
);
