import { expect, test } from "vitest";
import {
  auditOf,
  paying,
  RECORDS,
  recordOf,
  recordsOf,
  seedOf,
} from "../../engine/audit/records.fixtures.ts";
import { hashSeed } from "../../engine/fairness/commitment.ts";
import { FIXTURES } from "../../engine/games/all-games.fixtures.ts";
import { cardNumbers } from "../../engine/games/cards/deck.fixtures.ts";
import { getGame } from "../../engine/games/registry.ts";
import { explain } from "../../engine/verify.ts";
import { Form } from "../../input/form.ts";
import { parseRoute } from "../../input/fragment.ts";
import { readBet } from "../../input/read-bet.ts";
import { readLinkedRecord } from "../../input/read-linked-record.ts";
import { readPlay } from "../../input/read-play.ts";
import { verifierLink } from "./verifier-link.ts";

/** What the verifier makes of the link that the audit gives a record. */
function opened(record, seeds) {
  const [row] = auditOf([record], seeds).rows;
  const { game: id, params } = parseRoute(verifierLink(row));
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
  expect([
    row.due,
    row.dueBySeeds,
    settlement.multiplier,
    JSON.parse(params.record).stateDice.result,
  ]).toEqual([0, 2, 2, 77.77]);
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

test.each(Object.keys({ ...RECORDS, ...recordsOf(true) }))(
  "a %s record, true, tampered or underpaid, gets the same verdicts from its link",
  (game) => {
    const { tampered, pays } = FIXTURES[game].record;
    for (const record of [recordOf(game), recordOf(game, tampered), recordOf(game, {}, paying(pays / 2))]) {
      const [row] = auditOf([record], seedOf(game)).rows;
      const { params } = parseRoute(verifierLink(row));
      expect(readLinkedRecord(params, getGame(game))).toMatchObject({
        outcome: row.outcome,
        payout: row.payout,
      });
      expect(params.record).not.toMatch(/192\.0|private-user/);
    }
  },
);
