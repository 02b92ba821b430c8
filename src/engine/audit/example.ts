/** A made-up archive in the operator's wrapped layout, to show what a report looks like. */

import { hashSeed } from "../fairness/commitment.ts";
import { streamsOf } from "../fairness/kernel/nonce-blocks.ts";
import type { Stream } from "../fairness/stream.ts";
import { keno } from "../games/picks/keno.ts";
import { plinko } from "../games/prizes/plinko.ts";
import { dice } from "../games/rolls/dice.ts";
import { mines } from "../games/steps/mines.ts";
import { limbo } from "../games/targets/limbo.ts";
import { at, range, times } from "../lists.ts";
import type { Game } from "../model/game.ts";

/** Chosen for an ordinary result: an example that wins big would mislead. */
export const EXAMPLE_SEED = hashSeed("Cotejo 5");
const SEED_HASH = hashSeed(EXAMPLE_SEED);
const CLIENT_SEED = "ejemplo";

const BETS = 600;
const UNDERPAID = 84;
const FIRST_BET = Date.UTC(2026, 0, 1);
const HOUR = 3_600_000;

interface Played {
  readonly state: object;
  readonly multiplier: number;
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
const fromZero = (numbers: readonly number[]): number[] => numbers.map((number) => number - 1);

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

/** Twenty bets in an evening, every third day, and one in seven at a raised stake. */
function moneyOf(number: number, multiplier: number): object {
  const stake = number % 7 === 0 ? 2 : 0.5;
  return {
    createdAt: FIRST_BET + Math.floor(number / 20) * 72 * HOUR + 18 * HOUR + (number % 20) * 60_000,
    currency: "usdt",
    amount: stake,
    value: stake,
    payout: stake * multiplier,
    payoutMultiplier: Math.fround(multiplier),
    expectedAmount: stake / 25,
  };
}

/** `share` is how much of what is due gets paid. */
export function exampleBet(nonce: number, share = 1): object {
  const { state, multiplier } = at(PLAYS, nonce % PLAYS.length)(streamAt(nonce));
  const seeds = { nonce, clientSeed: CLIENT_SEED, serverSeedHash: SEED_HASH };
  return {
    id: `ejemplo-${nonce}`,
    type: "casino",
    ...moneyOf(nonce, share * multiplier),
    ...seeds,
    ...state,
  };
}

/** Another studio's slot, of which an archive holds only the money. */
function exampleSpin(spin: number): object {
  const multiplier = at([0, 0, 0.4, 0, 0, 5, 0, 0.2, 0, 0, 2.5], spin % 11);
  const gameName = at(["Slot A", "Slot B", "Slot C"], spin % 3);
  return { id: `ejemplo-slot-${spin}`, type: "thirdparty", gameName, ...moneyOf(5 * spin, multiplier) };
}

/** One Plinko ball is paid at half, so that there is a finding to look at. */
export function exampleArchive(): string {
  const bets = range(1, BETS).map((nonce) => exampleBet(nonce, nonce === UNDERPAID ? 0.5 : 1));
  return JSON.stringify([...bets, ...times(BETS / 5, exampleSpin)].map((data) => ({ data })));
}
