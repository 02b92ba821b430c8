/** A made-up archive in the operator's wrapped layout, to show what a report looks like. */

import * as v from "valibot";
import type { Seeds } from "../fairness/blocks.ts";
import { hashSeed } from "../fairness/commitment.ts";
import { at, times } from "../lists.ts";
import { verify } from "../verify.ts";
import { RULES_BY_STATE } from "./records/index.ts";

/** Chosen for an ordinary result: an example that wins big would mislead. */
export const EXAMPLE_SEED = hashSeed("Cotejo 2");
const EXAMPLE_CLIENT_SEED = "ejemplo";

const STAKE = 0.5;
const FIRST_BET = Date.UTC(2026, 0, 1);
const SECONDS_APART = 20;

const STATES: readonly (readonly [key: string, make: (seeds: Seeds) => object])[] = [
  ["stateDice", (seeds) => ({ result: verify("dice", seeds).roll, target: 50.5, condition: "above" })],
  ["stateLimbo", (seeds) => ({ result: verify("limbo", seeds).raw, multiplierTarget: 2 })],
  [
    "stateKeno",
    (seeds) => ({
      risk: "low",
      drawnNumbers: verify("keno", seeds).hits.map((number) => number - 1),
      selectedNumbers: [2, 6, 11, 20, 33],
    }),
  ],
  [
    "stateMines",
    (seeds) => ({
      minesCount: 3,
      _mines: verify("mines", seeds).mines,
      rounds: [6, 12, 18].map((field) => ({ field })),
    }),
  ],
  ["statePlinko", (seeds) => ({ path: [...verify("plinko", seeds).path], rows: 16, risk: "medium" })],
];

/** `share` is how much of what is due gets paid. */
export function exampleBet(nonce: number, share = 1): object {
  const [key, make] = at(STATES, nonce % STATES.length);
  const state = make({ serverSeed: EXAMPLE_SEED, clientSeed: EXAMPLE_CLIENT_SEED, nonce });
  const rule = RULES_BY_STATE.get(key);
  const multiplier = share * (rule?.payout(v.parse(rule.schema, state))?.multiplier ?? 0);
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
