import { createHash } from "node:crypto";
import { referenceWords } from "../../src/engine/fairness/stream.fixtures.ts";

export const sha256 = (text) => createHash("sha256").update(text).digest("hex");

/** A $2 Dice bet under 49.5, which pays 2×, one an hour from 1 January 2025. Its roll is by node:crypto. */
export function diceBet(serverSeed, nonce, falseRoll) {
  const [word] = referenceWords({ serverSeed, clientSeed: "client", nonce }, 1);
  const result = falseRoll ?? Math.floor((word / 2 ** 32) * 10001) / 100;
  const payoutMultiplier = result < 49.5 ? 2 : 0;
  return {
    id: `${serverSeed.slice(0, 8)}-${nonce}`,
    ip: "192.0.2.1/32",
    userId: "private-user",
    type: "casino",
    createdAt: Date.UTC(2025, 0, 1, nonce),
    currency: "ltc",
    amount: 0.02,
    value: 2,
    payout: 0.02 * payoutMultiplier,
    payoutMultiplier,
    nonce,
    clientSeed: "client",
    serverSeedHash: sha256(serverSeed),
    stateDice: { result, target: 49.5, condition: "below" },
  };
}

export const diceBets = (serverSeed, count, first = 1) =>
  Array.from({ length: count }, (_, index) => diceBet(serverSeed, first + index));
