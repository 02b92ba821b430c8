/** One archive record per game, built from its worked example and the published prizes. */

import { createHash } from "node:crypto";
import { FIXTURES } from "../games/all-games.fixtures.ts";
import { Audit } from "./audit.ts";
import { DECODERS_BY_STATE } from "./reading/records/decoders.ts";

/** In the order of the decoders, by game. */
export function recordsOf(areGuessed) {
  const decoders = [...DECODERS_BY_STATE.values()].filter(({ guessed = false }) => guessed === areGuessed);
  return Object.fromEntries(decoders.map(({ game }) => [game.id, FIXTURES[game.id].record]));
}

export const RECORDS = recordsOf(false);

/** A record has seeds of its own where the worked example lacks part of its outcome. */
const seedsOf = (game) => FIXTURES[game].record.seeds ?? FIXTURES[game].example.input;
export const seedOf = (game) => seedsOf(game).serverSeed;
export const ALL_SEEDS = Object.keys(RECORDS).map(seedOf).join("\n");
export const paying = (multiplier) => ({ payout: 2 * multiplier, payoutMultiplier: Math.fround(multiplier) });

export function recordOf(game, stateChanges = {}, changes = {}) {
  const { key, state, pays } = FIXTURES[game].record;
  const { serverSeed, clientSeed, nonce } = seedsOf(game);
  return {
    id: `bet-${game}`,
    iid: `house:${1_000_000 + Object.keys(RECORDS).indexOf(game)}`,
    ip: "192.0.2.1/32",
    userId: "private-user",
    type: "casino",
    createdAt: Date.UTC(2025, 8, 1),
    currency: "usdt",
    amount: 2,
    value: 2,
    ...paying(pays),
    nonce,
    clientSeed,
    serverSeedHash: createHash("sha256").update(serverSeed).digest("hex"),
    [key]: { ...state, ...stateChanges },
    ...changes,
  };
}

export const ALL_RECORDS = Object.keys(RECORDS).map((game) => recordOf(game));

export function auditOf(records, seeds = ALL_SEEDS) {
  const audit = new Audit();
  audit.addFile("bet-archive.json", typeof records === "string" ? records : JSON.stringify(records));
  return { audit, report: audit.report(seeds), rows: audit.bets().rows };
}
