/** A made-up archive in the operator's wrapped layout, to show what a report looks like. */

import type { Seeds } from "../fairness/blocks.ts";
import { hashSeed } from "../fairness/commitment.ts";
import { at, times } from "../lists.ts";
import { settle } from "../settle.ts";

/** Chosen for an ordinary result: an example that wins big would mislead. */
export const EXAMPLE_SEED = hashSeed("Cotejo 2");
const EXAMPLE_CLIENT_SEED = "ejemplo";

const STAKE = 0.5;
const FIRST_BET = Date.UTC(2026, 0, 1);
const SECONDS_APART = 20;

interface Played {
  readonly key: string;
  readonly state: object;
  readonly multiplier: number | undefined;
}

const KENO_PICKS = [3, 7, 12, 21, 34];
const MINES_PICKS = [6, 12, 18];
const fromZero = (numbers: readonly number[]): number[] => numbers.map((number) => number - 1);

const PLAYS: readonly ((seeds: Seeds) => Played)[] = [
  (seeds) => {
    const choices = { target: 50.5, condition: "above" } as const;
    const { outcome, multiplier } = settle("dice", { ...seeds, ...choices });
    return { key: "stateDice", state: { result: outcome.roll, ...choices }, multiplier };
  },
  (seeds) => {
    const { outcome, multiplier } = settle("limbo", { ...seeds, target: 2 });
    return { key: "stateLimbo", state: { result: outcome.raw, multiplierTarget: 2 }, multiplier };
  },
  (seeds) => {
    const { outcome, multiplier } = settle("keno", { ...seeds, risk: "low", picks: KENO_PICKS });
    const state = {
      risk: "low",
      drawnNumbers: fromZero(outcome.hits),
      selectedNumbers: fromZero(KENO_PICKS),
    };
    return { key: "stateKeno", state, multiplier };
  },
  (seeds) => {
    const { outcome, multiplier } = settle("mines", { ...seeds, mines: 3, picks: MINES_PICKS });
    const state = { minesCount: 3, _mines: outcome.mines, rounds: MINES_PICKS.map((field) => ({ field })) };
    return { key: "stateMines", state, multiplier };
  },
  (seeds) => {
    const options = { rows: 16, risk: "medium" } as const;
    const { outcome, multiplier } = settle("plinko", { ...seeds, ...options });
    return { key: "statePlinko", state: { path: [...outcome.path], ...options }, multiplier };
  },
];

/** `share` is how much of what is due gets paid. */
export function exampleBet(nonce: number, share = 1): object {
  const play = at(PLAYS, nonce % PLAYS.length);
  const {
    key,
    state,
    multiplier: due = 0,
  } = play({ serverSeed: EXAMPLE_SEED, clientSeed: EXAMPLE_CLIENT_SEED, nonce });
  const multiplier = share * due;
  return {
    id: `ejemplo-${nonce}`,
    type: "casino",
    createdAt: FIRST_BET + nonce * SECONDS_APART * 1000,
    currency: "usdt",
    amount: STAKE,
    payout: STAKE * multiplier,
    payoutMultiplier: Math.fround(multiplier),
    nonce,
    clientSeed: EXAMPLE_CLIENT_SEED,
    serverSeedHash: hashSeed(EXAMPLE_SEED),
    [key]: state,
  };
}

/** 200 bets. One Plinko ball is paid at half, so that there is a finding to look at. */
export function exampleArchive(): string {
  return JSON.stringify(times(200, (index) => ({ data: exampleBet(index + 1, index + 1 === 84 ? 0.5 : 1) })));
}
