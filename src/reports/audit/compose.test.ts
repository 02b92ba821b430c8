import { expect, test } from "vitest";
import { drawDocument } from "../../cli/draw-document.ts";
import { Audit } from "../../engine/audit/audit.ts";
import { EXAMPLE_SEED } from "../../engine/audit/example.ts";
import { longHistory, wholeDays } from "../../engine/audit/long-history.fixtures.ts";
import { auditOf, paying, recordOf, seedOf } from "../../engine/audit/records.fixtures.ts";
import { composeReport } from "./compose.ts";

function reportOf(audit, language = "en") {
  const report = composeReport({ ...audit.result(), luck: audit.luck() }, language);
  const [net, cheating, cost, luck] = report.summary.map((block) => ({
    ...block,
    said: [block.title, ...block.lines].join(" "),
  }));
  return { net, cheating, cost, luck, text: drawDocument(report, "").flat().join("\n") };
}

function reportOn(records, seeds = "", isCut = false) {
  const { audit } = auditOf(records, seeds);
  if (isCut) audit.addProblem("cut.json", "truncated");
  return reportOf(audit);
}

const DICE = recordOf("dice");
const copies = (count, bet) =>
  Array.from({ length: count }, (_, nonce) => ({ ...bet, id: `bet ${nonce}`, nonce }));
const SLOT = { id: "slot", type: "thirdparty", currency: "usdt", amount: 1, payout: 0, expectedAmount: 0.04 };

test("a lost Slide bet alone is not known to be fair, and the report says where to check it", () => {
  const lost = { result: "busted", cashoutAt: 100, amount: 1, payout: 0, payoutMultiplier: 0 };
  const { cheating, text } = reportOn([{ id: "1", type: "slide", currency: "usdt", ...lost }]);
  expect(cheating.said).toBe("It is not known. The results could not be checked in Slide.");
  expect(text).toMatch(/Crash or Slide bets: 1\..*verifier/);
});

test.each([false, true])("with a file cut (%s), nothing is ruled out", (isCut) => {
  expect(reportOn(copies(40, DICE), "", isCut).text.includes("rules out")).toBe(!isCut);
});

test("luck and cheating say what they cover, in games and in shares of money", () => {
  // $2 won on Dice, where $0.02 is lost on average, and $5 lost on a slot, where $0.20 is.
  const { net, cheating, cost, luck, text } = reportOn([DICE, { ...SLOT, amount: 5, expectedAmount: 0.2 }]);
  expect([net.title, cost.title, luck.said]).toEqual([
    "You lost $3.00",
    "On average, someone who bets as you did loses $0.22.",
    "In Dice (29% of what you staked) you did $2.02 better than average. In the rest, $4.80 worse than average.",
  ]);
  expect(cheating.said).toContain("The results could not be checked in slots (71% of what you staked).");
  expect(text).toContain("This covers only Dice (29% of what you staked). Of 100 people");
});

test("the first screen's figures add up to its net", () => {
  const underpaid = recordOf("dice", {}, { ...paying(0.5), value: 100 });
  const { net, cheating, cost, luck } = reportOn([...longHistory(), underpaid]);
  const cents = (text, pattern) =>
    [...text.matchAll(pattern)].map(
      ([, figure, way]) => Math.round(100 * figure.replaceAll(",", "")) * (way === "better" ? 1 : -1),
    );
  const parts = [
    ...cents(cheating.said, /Underpaid in all: \$([\d,]+\.\d\d)/g),
    ...cents(cost.said, /loses \$([\d,]+\.\d\d)/g),
    ...cents(luck.said, /\$([\d,]+\.\d\d) (better|worse)/g),
  ];
  expect(parts).toHaveLength(4);
  expect([parts.reduce((a, b) => a + b)]).toEqual(cents(net.title, /lost \$([\d,]+\.\d\d)/g));
});

test("no sentence of the whole report, in either language, is over 25 words", () => {
  const { audit } = auditOf(longHistory(), "");
  for (const language of ["es", "en"]) {
    const sentences = reportOf(audit, language).text.split(/\n|(?<=[.?]) /);
    expect(sentences.length).toBeGreaterThan(100);
    expect(sentences.filter((sentence) => sentence.match(/\S*\p{L}\S*/gu)?.length > 25)).toEqual([]);
  }
});

const DAYS = wholeDays(5).map((day) => JSON.stringify(day));
const FAULTS = {
  cut: [(day) => day.slice(0, -50), "in what could be read", "(incomplete data)"],
  emptied: [() => "", "in what could be read", "(incomplete data)"],
  "given a bad record": [
    (day) => day.replace('"type"', '"tipe"'),
    "in what could be read",
    "(incomplete data)",
  ],
  removed: [() => "[]", "on the days you loaded", "(days missing)"],
};

test.each(Object.keys(FAULTS).flatMap((fault) => [0, 1, 2, 3, 4].map((day) => [day, fault])))(
  "with day %d %s, every headline says so",
  (faulty, fault) => {
    const [spoil, within, words] = FAULTS[fault];
    const audit = new Audit();
    for (const [day, text] of DAYS.entries()) audit.addFile("day.json", day === faulty ? spoil(text) : text);
    audit.report(EXAMPLE_SEED);
    const { net, cheating, cost, luck, text } = reportOf(audit);
    // Without its first or last day, a history is only shorter, as its dates say.
    if (fault === "removed" && faulty % 4 === 0)
      return expect(net.said).toContain(faulty ? "Oct 4, 2022." : "Oct 2, 2022 –");
    for (const headline of [cheating.question, cost.question, luck.question]) {
      expect(headline).toContain(words);
      expect(text).toContain(headline);
    }
    expect(text).toContain(`Your luck, compared ${words}`);
    expect(text.split("\n")[0]).toContain(within);
  },
);

test("a loss that the test finds suspect is not simply put down to chance", () => {
  const { luck } = reportOn(copies(40, recordOf("dice", { condition: "above" }, paying(0))));
  expect(luck.said).toMatch(/worse than that average.*if the draw was fair\.$/);
});

test("seeds that nothing promised beforehand neither clear a history nor silence the test for rigging", () => {
  const { serverSeedHash, ...bet } = recordOf("dice", { condition: "above" }, paying(0));
  const losses = (seeds) => Array.from({ length: 40 }, (_, n) => ({ ...bet, id: `bet ${n}`, ...seeds }));
  const [carried, promised] = [{}, { serverSeedHash }].map(
    (hash) => reportOn(losses({ serverSeed: seedOf("dice"), ...hash })).text,
  );
  expect([/fixed before you bet/.test(carried), /fixed before you bet/.test(promised)]).toEqual([
    false,
    true,
  ]);
  expect(carried).toContain("this almost never happens");
});

test("beside a proven mismatch nothing reassures, and what is owed is given in dollars and in its coin", () => {
  const underpaid = recordOf("dice", {}, { ...paying(1), currency: "ltc", value: 100 });
  const { cheating, text } = reportOn([underpaid, ...copies(5, recordOf("limbo"))]);
  expect(cheating.said).toBe(
    "According to these files, one payout does not follow the rules. Underpaid in all: $100.00 (2.00 LTC).",
  );
  expect(text).toContain("look up those bets by their ids");
  expect(text).not.toMatch(/too few|no sign|rules out|reason to complain/);
});

test.each([
  ["all is read and verified", [DICE], false, "good"],
  ["a file was not read", [DICE], true, "info"],
  [
    "a seed was not committed to",
    [{ ...DICE, serverSeedHash: undefined, serverSeed: seedOf("dice") }],
    false,
    "info",
  ],
  ["one outcome is unchecked", [DICE, recordOf("keno")], false, "info"],
  ["one payout is unchecked", [{ ...DICE, payout: null }], false, "info"],
  ["a bet is in doubt", [DICE, recordOf("cases", {}, paying(1))], false, "warn"],
  ["a nonce is used twice", [DICE, { ...DICE, id: "twin" }], false, "warn"],
  ["a bet is underpaid", [recordOf("dice", {}, paying(1))], false, "bad"],
  ["an outcome is changed", [recordOf("dice", { result: 1 })], false, "bad"],
])("when %s, the verdict's tone follows", (_, records, isCut, tone) => {
  expect(reportOn(records, seedOf("dice"), isCut).cheating.tone).toBe(tone);
});

test("what a doubt would come to is on the first screen, and is not called bad luck", () => {
  const { cheating, luck, text } = reportOn([{ ...DICE, amount: 6000, value: 6000, payout: 10_000 }]);
  expect(cheating.said).toContain("If the doubts were errors, you would be short by $2,000.00");
  expect(luck.said).toMatch(/^You did \$6,060\.\d\d better than that average\.$/);
  expect(text).toMatch(/Payouts in doubt +−\$2,000\.00/);
});

test("games go by what they cost, not by how they happened to end", () => {
  const lucky = { ...SLOT, id: "lucky", gameName: "Lucky", amount: 1000, payout: 9000, expectedAmount: 40 };
  const { cost, text } = reportOn([
    DICE,
    { ...SLOT, gameName: "Dull", amount: 50, expectedAmount: 2 },
    lucky,
  ]);
  expect(cost.said).toContain("The costliest: Lucky, Dull, and Dice.");
  expect(text).toMatch(/Lucky +40\.00 .*\n +Dull +2\.00 /);
});
