import { randomFrom } from "../../luck/history.fixtures.ts";

/** Up to 20 straight-up chips, each of its own amount, so that no two bets have the same prizes. */
export function variedRoulette(nonce) {
  const random = randomFrom(nonce);
  const pocket = () => Math.floor(random() * 37);
  const numbers = Array.from({ length: 1 + Math.floor(random() * 20) }, () => ({
    value: `number${pocket()}`,
    amount: Math.ceil(random() * 1e6) / 1e8,
  }));
  const result = pocket();
  const total = (chips) => chips.reduce((sum, { amount }) => sum + amount, 0);
  const [amount, payout] = [
    total(numbers),
    36 * total(numbers.filter(({ value }) => value === `number${result}`)),
  ];
  return {
    ...{ id: `roulette-${nonce}`, type: "casino", createdAt: 1.7e12 + 1000 * nonce, currency: "ltc" },
    ...{ amount, payout, payoutMultiplier: payout / amount, value: 80 * amount },
    ...{ nonce, clientSeed: "client", serverSeedHash: "a".repeat(64) },
    stateRoulette: { result, numbers, colors: [], parities: [], ranges: [], rows: [] },
  };
}
