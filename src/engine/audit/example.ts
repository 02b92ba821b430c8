/** A made-up history in the operator's wrapped layout, to show what a report looks like. */

import { DAY, HOUR, MINUTE } from "../calendar.ts";
import { hashSeed } from "../fairness/commitment.ts";
import { streamsOf } from "../fairness/kernel/nonce-blocks.ts";
import type { Stream } from "../fairness/stream.ts";
import type { BlackjackTable } from "../games/cards/blackjack.ts";
import { blackjack } from "../games/cards/blackjack.ts";
import type { BlackjackAction } from "../games/cards/blackjack-round.ts";
import { blackjackTotal } from "../games/cards/blackjack-round.ts";
import { keno } from "../games/picks/keno.ts";
import { plinko } from "../games/prizes/plinko.ts";
import { dice } from "../games/rolls/dice.ts";
import { mines } from "../games/steps/mines.ts";
import { limbo } from "../games/targets/limbo.ts";
import { at, range, times } from "../lists.ts";
import type { Game } from "../model/game.ts";
import { fromZero } from "./reading/records/keno.ts";
import { blackjackState } from "./reading/records/shared/write-blackjack.ts";

/** Chosen for an ordinary result: an example that wins big would mislead. */
export const EXAMPLE_SEED = hashSeed("Cotejo 5");
const SEED_HASH = hashSeed(EXAMPLE_SEED);
const CLIENT_SEED = "ejemplo";

const BETS = 600;
const UNDERPAID = 84;
const FIRST_BET = Date.UTC(2026, 0, 1);
const SITTING = 20;

interface Played {
  readonly state: object;
  readonly multiplier: number;
  readonly stakes?: number | undefined;
}

function playing<Options, Outcome extends Facts, Facts, Choices>(
  game: Game<string, Options, Outcome, Facts, Choices>,
  options: NoInfer<Options>,
  choices: NoInfer<Choices>,
  stateOf: (outcome: Outcome) => object,
): (stream: Stream) => Played {
  return (stream) => {
    const outcome = game.draw(stream, options);
    return { state: stateOf(outcome), multiplier: game.settle(outcome, choices, options).multiplier ?? 0 };
  };
}

const ABOVE = { condition: "above", target: 50.5 } as const;
const PINS = { rows: 16, risk: "medium" } as const;
const KENO_PICKS = [3, 7, 12, 21, 34];
const MINES_PICKS = [6, 12, 18];

const PLAYS = [
  playing(dice, {}, ABOVE, ({ roll }) => ({ stateDice: { result: roll, ...ABOVE } })),
  playing(limbo, {}, { target: 2 }, ({ raw }) => ({ stateLimbo: { result: raw, multiplierTarget: 2 } })),
  playing(keno, {}, { risk: "low", picks: KENO_PICKS }, ({ hits }) => ({
    stateKeno: { risk: "low", drawnNumbers: fromZero(hits), selectedNumbers: fromZero(KENO_PICKS) },
  })),
  playing(mines, { mines: 3 }, { picks: MINES_PICKS }, (outcome) => ({
    stateMines: { minesCount: 3, _mines: outcome.mines, rounds: MINES_PICKS.map((field) => ({ field })) },
  })),
  playing(plinko, PINS, {}, ({ path }) => ({ statePlinko: { path: [...path], ...PINS } })),
];

const streamAt = streamsOf({ serverSeed: EXAMPLE_SEED, clientSeed: CLIENT_SEED });

/** Twenty bets in an evening, every few days. One in seven is at a raised stake, and February's are higher. */
function moneyOf(number: number, multiplier: number, stakes = 1): object {
  const sitting = Math.floor(number / SITTING);
  const day = 3 * sitting + (sitting % 4 === 1 ? 2 : 0);
  const stake = stakes * (number % 7 === 0 ? 4 : 1) * (day > 30 && day < 59 ? 5 : 2);
  return {
    createdAt: FIRST_BET + day * DAY + 18 * HOUR + (number % SITTING) * (1 + (sitting % 6)) * MINUTE,
    currency: "usdt",
    amount: stake,
    value: stake,
    payout: stake * multiplier,
    payoutMultiplier: Math.fround(multiplier),
    expectedAmount: stake / 25,
  };
}

function casinoBet(nonce: number, { state, multiplier, stakes }: Played): object {
  const seeds = { nonce, clientSeed: CLIENT_SEED, serverSeedHash: SEED_HASH };
  return {
    id: `ejemplo-${nonce}`,
    type: "casino",
    ...moneyOf(nonce, multiplier, stakes),
    ...seeds,
    ...state,
  };
}

/** `share` is how much of what is due gets paid. */
export function exampleBet(nonce: number, share = 1): object {
  const played = at(PLAYS, nonce % PLAYS.length)(streamAt(nonce));
  return casinoBet(nonce, { ...played, multiplier: share * played.multiplier });
}

/** A timid player, who never takes a card that could bust the hand. */
function timidMove({ legal, hands }: BlackjackTable): BlackjackAction {
  if (legal.includes("noInsurance")) return "noInsurance";
  return blackjackTotal(at(hands, 0).cards) < 12 ? "hit" : "stand";
}

export function exampleHand(nonce: number): object {
  const outcome = blackjack.draw(streamAt(nonce), {});
  for (const actions: BlackjackAction[] = []; ; ) {
    const table = blackjack.settle(outcome, { actions }, {});
    if (table.finished)
      return casinoBet(nonce, { ...table, state: { stateBlackjack: blackjackState(table) } });
    actions.push(timidMove(table));
  }
}

const OTHER_GAMES = [
  { type: "thirdparty", gameName: "Slot A", provider: "Studio One" },
  { type: "thirdparty", gameName: "Slot B", provider: "Studio One" },
  { type: "softswiss", gameName: "Slot C", provider: "Studio Two" },
  { type: "evolution", gameName: "Live Table", provider: "Studio Three" },
];
const BIG_WIN = 50;

/** Another studio's round, of which an archive holds only the money. */
function exampleSpin(spin: number): object {
  const multiplier = spin === BIG_WIN ? 30 : at([0, 0, 0.4, 0, 0, 3, 0, 0.2, 0, 0, 1.5], spin % 11);
  const game = spin % 40 === 9 ? { type: "sportsbook" } : at(OTHER_GAMES, spin % OTHER_GAMES.length);
  return { id: `ejemplo-slot-${spin}`, ...game, ...moneyOf(5 * spin, multiplier) };
}

/** One Plinko ball is paid at half, so that there is a finding to look at. */
export function exampleArchive(): string {
  const bets = range(0, BETS - 1).map((nonce) =>
    Math.floor(nonce / SITTING) % 5 === 2
      ? exampleHand(nonce)
      : exampleBet(nonce, nonce === UNDERPAID ? 0.5 : 1),
  );
  return JSON.stringify([...bets, ...times(BETS / 5, exampleSpin)].map((data) => ({ data })));
}

/** Each file by its name. */
export function exampleFiles(): Record<string, string> {
  const csv = (...rows: string[]): string =>
    ["date,amount,currency", ...rows.map((row) => `${row},usdt`)].join("\n");
  return {
    "ejemplo.json": exampleArchive(),
    "Crypto Deposits.csv": csv("2026-01-01,200", "2026-02-03,300", "2026-03-05,150"),
    "Crypto Withdrawals.csv": csv("2026-02-12,120"),
  };
}
