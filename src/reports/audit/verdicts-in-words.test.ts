import { expect, test } from "vitest";
import { auditOf, paying, recordOf, seedOf } from "../../engine/audit/records.fixtures.ts";
import { luckHeadline } from "./luck-in-words.ts";
import { questionsInWords, riggingInWords } from "./rigging-in-words.ts";
import { checksStatement, nextSteps, owedInWords } from "./verdicts-in-words.ts";

function checked(records, seeds = "", allRead = true) {
  const { audit, report } = auditOf(records, seeds);
  return { report, test: audit.rigging(), allRead };
}

const DICE = recordOf("dice");
const copies = (count, bet) =>
  Array.from({ length: count }, (_, nonce) => ({ ...bet, id: `bet ${nonce}`, nonce }));
const SLOT = { id: "slot", type: "thirdparty", currency: "usdt", amount: 1, payout: 0, payoutMultiplier: 0 };

test("a lost Slide bet alone is not known to be fair, and the answer says where to check it", () => {
  const lost = { result: "busted", cashoutAt: 100, amount: 1, payout: 0, payoutMultiplier: 0 };
  const { title, lines } = checksStatement(
    checked([{ id: "1", type: "slide", currency: "usdt", ...lost }]),
    "en",
  );
  expect(title).toMatch(/^It is not known/);
  expect(lines).toContainEqual(expect.stringMatching(/^Crash or Slide bets: 1\..*verifier/));
});

test("with few bets, the wide bound on theft is in the detail and not in the answer", () => {
  const few = checked(copies(40, DICE));
  few.test.wins.bound = 0.82;
  expect(questionsInWords(few, "en")[0].meaning).toContain("82%");
  expect(riggingInWords(few, "en").join(" ")).not.toContain("82%");
});

test("nothing is ruled out while days are missing", () => {
  for (const allRead of [true, false]) {
    const all = checked(copies(40, DICE), "", allRead);
    all.test.wins.bound = 0.04;
    const said = [...riggingInWords(all, "en"), ...questionsInWords(all, "en").map(({ meaning }) => meaning)];
    expect(said.join(" ").includes("rules out")).toBe(allRead);
  }
});

test("luck names its bets, with the result of the rest, and does not hide a loss behind a lucky part", () => {
  // $2 won on Dice, where $0.02 is lost on average, and $5 lost on a slot.
  const { audit } = auditOf([
    { ...DICE, value: 2 },
    { ...SLOT, amount: 5 },
  ]);
  expect(luckHeadline(audit.dollars(), audit.rigging(), "en")).toBe(
    "Chance added $2.02 on the bets with known odds (1, with 29% of the money); on the rest you lost $5.00, house edge included. Even so, you lost overall.",
  );
});

test("a loss that the test finds suspect is not simply put down to chance", () => {
  const { audit } = auditOf(
    copies(40, recordOf("dice", { condition: "above" }, { ...paying(0), value: 2 })),
    "",
  );
  expect(luckHeadline(audit.dollars(), audit.rigging(), "en")).toMatch(
    /^Chance took.*if the draw was fair\.$/,
  );
});

test("seeds that nothing promised beforehand neither clear a history nor silence the test for rigging", () => {
  const { serverSeedHash, ...bet } = recordOf("dice", { condition: "above" }, paying(0));
  const losses = (seeds) => Array.from({ length: 40 }, (_, n) => ({ ...bet, id: `bet ${n}`, ...seeds }));
  for (const [seeds, verified, words] of [
    [{ serverSeed: seedOf("dice") }, 0, /only the seeds can tell/],
    [{ serverSeed: seedOf("dice"), serverSeedHash }, 40, /fixed before you bet/],
  ]) {
    const all = checked(losses(seeds));
    expect([all.report.verified, all.test.verdict, all.test.verified]).toEqual([40, "unusual", verified]);
    expect(riggingInWords(all, "en").at(-1)).toMatch(words);
  }
});

test("the first sentence names the bets that could not be tested, and days that are missing", () => {
  const later = { ...DICE, id: "later", nonce: 131, createdAt: Date.UTC(2025, 8, 9) };
  const { title, lines } = checksStatement(checked([{ ...DICE, nonce: 100 }, later, SLOT]), "en");
  expect(title).toMatch(
    /the 2 of your 3 bets that could be tested; some days seem to be missing; not tested: 1 \(Other studios/,
  );
  expect(lines).toContainEqual(
    expect.stringMatching(/at least 30 bets are missing.*Sep 1, 2025 – Sep 9, 2025/),
  );
});

test("beside a proven mismatch nothing reassures, and what is owed is given in dollars and in its coin", () => {
  const underpaid = recordOf("dice", {}, { ...paying(1), currency: "ltc", value: 100 });
  const all = checked([underpaid, ...copies(5, recordOf("limbo"))]);
  expect(questionsInWords(all, "en")).toEqual([]);
  const said = [
    checksStatement(all, "en").title,
    ...riggingInWords(all, "en"),
    ...nextSteps(all, "en").lines,
  ];
  expect(said.join(" ")).not.toMatch(/too little|looks odd|rules out|reason to complain/);
  expect(owedInWords(all.report.owed, "en")).toEqual(["Underpaid in all: $100.00 (2.00 LTC)."]);
});

test.each([
  ["all is proved", checked([DICE], seedOf("dice")), /^Nothing here is a reason to complain\.$/],
  ["a seed is missing", checked([DICE]), /^So far, nothing.*Fetch the seed/],
  ["a file was not read", checked([DICE], seedOf("dice"), false), /^So far, nothing.*Download the days/],
  [
    "a bet is underpaid",
    checked([recordOf("dice", {}, paying(1))], seedOf("dice")),
    /^Write to support[^.]*\.$/,
  ],
])("when %s, the answer ends with what to do", (_, all, words) => {
  expect(nextSteps(all, "en").lines.join(" ")).toMatch(words);
});

test.each([
  ["all is read and verified", [DICE], true, "good"],
  ["a file was not read", [DICE], false, "info"],
  [
    "a seed was not committed to",
    [{ ...DICE, serverSeedHash: undefined, serverSeed: seedOf("dice") }],
    true,
    "info",
  ],
  ["one outcome is unchecked", [DICE, recordOf("keno")], true, "info"],
  [
    "one payout is unchecked",
    [DICE, { ...recordOf("dice", {}, { payout: null }), id: "b", clientSeed: "b", stateDice: undefined }],
    true,
    "info",
  ],
  ["a bet is in doubt", [DICE, recordOf("cases", {}, paying(1))], true, "warn"],
  ["a nonce is used twice", [DICE, { ...DICE, id: "twin" }], true, "warn"],
  ["a bet is underpaid", [recordOf("dice", {}, paying(1))], true, "bad"],
  ["an outcome is changed", [recordOf("dice", { result: 1 })], true, "bad"],
])("when %s, the verdict's tone follows", (_, records, allRead, tone) => {
  expect(checksStatement(checked(records, seedOf("dice"), allRead), "en").tone).toBe(tone);
});
