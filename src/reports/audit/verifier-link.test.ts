import { expect, test } from "vitest";
import { auditOf, paying, RECORDS, recordOf } from "../../engine/audit/records.fixtures.ts";
import { hashSeed } from "../../engine/fairness/commitment.ts";
import { cardNumbers } from "../../engine/games/cards/deck.fixtures.ts";
import { getGame } from "../../engine/games/registry.ts";
import { explain } from "../../engine/verify.ts";
import { Form } from "../../input/form.ts";
import { fragmentOf, parseRoute } from "../../input/fragment.ts";
import { readBet } from "../../input/read-bet.ts";
import { readPlay } from "../../input/read-play.ts";
import { digestOfBet, listedRoute, verifierLink } from "./verifier-link.ts";

/** What the verifier makes of the link that the audit gives a record. */
function opened(record, seeds) {
  const [row] = auditOf([record], seeds).rows;
  const { game: id, params } = parseRoute(verifierLink(row, "es"));
  const game = getGame(id);
  return { row, params, ...readPlay(params, game, explain(id, readBet(new Form(params), game).input)) };
}

test.each(Object.entries(RECORDS))(
  "a %s record settles in the verifier as the audit expected",
  (game, { pays: multiplier }) => {
    const { row, settlement, stake } = opened(recordOf(game));
    expect([settlement.multiplier, row.due, stake]).toEqual([row.due, expect.closeTo(multiplier, 12), 2]);
  },
);

test("a finding says what the true outcome would have paid, and opens on it", () => {
  const { row, params, settlement } = opened(recordOf("dice", { result: 77.77 }, paying(0)));
  expect([row.due, row.dueBySeeds, settlement.multiplier, params.archivedOutcome]).toEqual([
    0,
    2,
    2,
    "77,77",
  ]);
});

test.each([1.125, 0.00000001, 1000, 12.3456789])("a stake of %d survives the link", (amount) => {
  expect(opened(recordOf("dice", {}, { amount })).stake).toBe(amount);
});

test("a natural that was recorded as a lost double is worth its prize, on the opening bet", () => {
  // By node:crypto, these seeds deal the player a natural.
  const seeds = { clientSeed: "c", nonce: 37, serverSeedHash: hashSeed("s") };
  const player = [{ cards: cardNumbers("5H 6H 2D"), actions: ["deal", "noInsurance", "double"] }];
  const state = { player, dealer: [{ cards: cardNumbers("AC 9C"), actions: [] }], _hole: undefined };
  const { row, settlement, stake } = opened(recordOf("blackjack", state, seeds), "s");
  // It lost 2 where it should have won 1.5.
  expect([row.dueBySeeds, row.shortfall, settlement.multiplier, stake]).toEqual([2.5, 3.5, 2.5, 1]);
});

test("the list's link vouches for a verified bet only until it is edited, and tells a doubt from a finding", () => {
  const routeOf = (record) => parseRoute(fragmentOf(listedRoute(auditOf([record]).rows[0], "es")));
  const { game, params } = routeOf(recordOf("dice"));
  expect(params.archivedMatch).toBe(digestOfBet({ game, params: { ...params, stake: "9" } }));
  expect(params.archivedMatch).not.toBe(digestOfBet({ game, params: { ...params, target: "9" } }));
  expect(routeOf(recordOf("dice", {}, paying(1))).params).not.toHaveProperty("archivedMatch");
  expect(routeOf(recordOf("dice", {}, paying(1))).params).not.toHaveProperty("archivedDoubt");
  expect(routeOf(recordOf("dice", {}, { amount: 2e-4, payout: 4e-4 - 5e-9 })).params.archivedDoubt).toBe("1");
});
