import { expect, test } from "vitest";
import { paying, recordOf, seedOf } from "../engine/audit/records.fixtures.ts";
import { getGame } from "../engine/games/registry.ts";
import { standingOfRecord } from "../reports/audit/naming.ts";
import { parseRoute } from "./fragment.ts";
import { joinPaste } from "./paste/join-paste.ts";
import { readPaste } from "./paste/read-paste.ts";
import { readLinkedRecord } from "./read-linked-record.ts";

function pasted(...texts) {
  return texts.reduce(
    (now, text) =>
      joinPaste(readPaste(typeof text === "string" ? text : JSON.stringify(text), now), now).route,
    parseRoute(""),
  );
}

function verdictOf({ game, params }, edits = {}) {
  const row = readLinkedRecord({ ...params, ...edits }, getGame(game));
  return row && standingOfRecord(row);
}

const SEED = `Server seed: ${seedOf("dice")}`;
const FALSE_ROLL = recordOf("dice", { result: 77.77 }, paying(0));

test.each([
  ["a true record, then its seed", [recordOf("dice"), SEED], "match"],
  ["the seed, then a false record", [SEED, FALSE_ROLL], "mismatch"],
  ["a false record with no seed", [FALSE_ROLL], "unchecked"],
  ["an underpaid record with no seed", [recordOf("dice", {}, paying(1))], "mismatch"],
  ["a false record that states no hash", [{ ...FALSE_ROLL, serverSeedHash: undefined }, SEED], "doubt"],
  ["a true record with another seed", [recordOf("dice"), "ab".repeat(32)], "unchecked"],
  ["a false record, then a true one", [FALSE_ROLL, SEED, recordOf("dice")], "match"],
])("%s", (_name, texts, verdict) => expect(verdictOf(pasted(...texts))).toBe(verdict));

test("a record says nothing of another nonce or client seed, and its link has no ids or address", () => {
  const route = pasted(FALSE_ROLL, SEED);
  for (const edits of [
    { nonce: "7" },
    { client: "x" },
    { record: "[" },
    { record: `${"[".repeat(20_000)}${"]".repeat(20_000)}` },
  ])
    expect(verdictOf(route, edits)).toBeUndefined();
  expect(route.params.record).not.toMatch(/192\.0|private-user|house:/);
});

test.each([
  ["autocashout", 2, 2, "match"],
  ["busted", 30, 0, "match"],
  ["busted", 2, 0, "doubt"],
  ["autocashout", 30, 30, "doubt"],
])(
  "on a round of 24.47, a Crash bet that %s with a target of %d",
  (result, cashoutAt, multiplier, verdict) => {
    const game = { hash: { hash: "fabf1c91de4b2e4bdf5ebc582fceb7bd7851420f7aa6ba9dc1eaa7be7dca583f" } };
    const bet = {
      __typename: "MultiplayerCrashBet",
      id: "1",
      amount: 2,
      ...paying(multiplier),
      result,
      cashoutAt,
      game,
    };
    expect(verdictOf(pasted(bet))).toBe(verdict);
  },
);
