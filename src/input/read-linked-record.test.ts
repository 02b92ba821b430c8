import { expect, test } from "vitest";
import { ALL_RECORDS, paying, recordOf, seedOf } from "../engine/audit/records.fixtures.ts";
import { getGame } from "../engine/games/registry.ts";
import { verdictOfRecord } from "../reports/audit/naming.ts";
import { parseRoute } from "./fragment.ts";
import { paste } from "./paste/paste.fixtures.ts";
import { readLinkedRecord } from "./read-linked-record.ts";

function pasted(...texts) {
  return texts.reduce(
    (now, text) => paste(typeof text === "string" ? text : JSON.stringify(text), now),
    parseRoute(""),
  );
}

function verdictOf({ game, params }, edits = {}) {
  const row = readLinkedRecord({ ...params, ...edits }, getGame(game));
  return row && verdictOfRecord(row);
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
  [
    "a false record with its seed on the next line",
    [`${JSON.stringify(FALSE_ROLL)}\n${seedOf("dice")}`],
    "mismatch",
  ],
  [
    "a false record in a code fence, amid chat",
    [`[10:32] "mira :-{\n\`\`\`json\n${JSON.stringify(FALSE_ROLL, null, 2)}\n\`\`\`\n${SEED} gracias`],
    "mismatch",
  ],
  [
    "a false record with curled quotes",
    [SEED, JSON.stringify(FALSE_ROLL).replace(/"(.*?)"/g, "“$1”")],
    "mismatch",
  ],
  ["a false record, then a true one", [FALSE_ROLL, SEED, recordOf("dice")], "match"],
])("%s", (_name, texts, verdict) => expect(verdictOf(pasted(...texts))).toBe(verdict));

test("a record says nothing of another nonce, client seed or play, and its link has no ids or address", () => {
  const route = pasted(FALSE_ROLL, SEED);
  for (const edits of [
    { nonce: "7" },
    { client: "x" },
    { target: "3" },
    { condition: route.params.condition === "above" ? "below" : "above" },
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

test.each(ALL_RECORDS.map((record) => [record.gameName, record]))(
  "a pasted %s record is shown with its own play",
  (_name, record) => {
    const route = pasted(record);
    if (route.params) expect(verdictOf(route)).toBeDefined();
    else expect(route.refusal).toBe("unknown-game");
  },
);

test("a record's verdict goes when an option is changed, and stays when a figure is only respelt", () => {
  expect(verdictOf(pasted(recordOf("mines"), seedOf("mines")))).toBe("match");
  expect(verdictOf(pasted(recordOf("mines"), seedOf("mines")), { mines: "24" })).toBeUndefined();
  const dice = pasted(recordOf("dice"), SEED);
  expect(verdictOf(dice, { target: ` ${dice.params.target.replace(".", ",")}` })).toBe("match");
});
