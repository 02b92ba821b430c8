/** A history with the shape of the one large real archive: no seed, many games, most of the money elsewhere, days missing. */
import { exampleBet, exampleHand } from "./example.ts";

const DAY = 86_400_000;
const TITLES = ["Sweet Bonanza", "Gates of Olympus", "Wanted Dead or a Wild", "The Dog House Megaways"];

function otherBet(number, createdAt) {
  const amount = number % 10 === 0 ? 400 : 35;
  const multiplier = [0, 0, 0.4, 0, 2, 0, 0, 4.5, 0, 0, 3][number % 11];
  const money = { currency: "usdt", amount, payout: amount * multiplier, payoutMultiplier: multiplier };
  const kinds = {
    0: { type: "evolution", gameName: "Crazy Time" },
    3: { type: "crash", result: "busted", cashoutAt: 2, payout: 0, payoutMultiplier: 0 },
  };
  const kind = kinds[number % 10] ?? { type: "thirdparty", gameName: TITLES[number % TITLES.length] };
  return { id: `other-${number}`, createdAt, ...money, expectedAmount: 0.04 * amount, ...kind };
}

/** A list of records for each day. */
export function wholeDays(count, first = 0) {
  return Array.from({ length: count }, (_, later) => {
    const day = first + later;
    return Array.from({ length: 40 }, (_, place) => {
      const [nonce, createdAt] = [40 * day + place, Date.UTC(2022, 9, 1, 18) + day * DAY + place * 150_000];
      const own = place < 8 ? exampleHand(nonce) : exampleBet(nonce);
      const scaled = { amount: 8 * own.amount, value: 8 * own.value, payout: 8 * own.payout };
      return [{ ...own, ...scaled, createdAt }, otherBet(nonce, createdAt + 1000)];
    }).flat();
  });
}

const GIFT = { id: "gift", type: "thirdparty", currency: "usdt", amount: 0, payout: 1, gameName: TITLES[0] };

export const longHistory = () => [...wholeDays(25).flat(), ...wholeDays(25, 40).flat(), GIFT];
