import { expect, test } from "vitest";
import { Audit } from "../../src/engine/index.ts";
import { jsonOf, textOf } from "./reference.ts";

function expectWithin(actual, expected, tolerance) {
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(tolerance);
}

function auditOf(name, text) {
  const audit = new Audit();
  audit.addFile(name, text);
  return audit;
}

const historiesIn = (part, expected) => Object.entries(expected).map((history) => [...history, part]);

test.each([
  ...historiesIn("luck", jsonOf("luck", "expected")),
  ...historiesIn("cards", jsonOf("cards", "expected").histories),
])("%s gives the reference's figures", (file, expected, part) => {
  const audit = auditOf(file, textOf(part, file.replace(".json", "")));
  const [dollars, luck, rigging] = [audit.dollars(), audit.luck(), audit.rigging()];

  expect([dollars.bets, rigging.verdict === "unusual"]).toEqual([
    expected.bets,
    expected.unusual ?? file.startsWith("crooked"),
  ]);
  for (const net of [dollars.net, Object.values(dollars.ledger).reduce((a, b) => a + b), luck.net])
    expectWithin(net, expected.net, 0.001);
  for (const share of ["worse", "better"]) expectWithin(luck[share], expected[share], 0.01);
  for (const question of part === "luck" ? ["wins", "raised", "big"] : ["deals", "draws", "dealer"]) {
    const { trials, happened, ...figures } = expected[question];
    expect(rigging[question]).toMatchObject({ trials, happened });
    for (const [name, figure] of Object.entries(figures))
      expectWithin(rigging[question][name], figure, 0.001);
  }
});

test.each(Object.entries(jsonOf("cards", "expected").histories))(
  "%s gives the reference's ledger",
  (file, expected) => {
    const { mistakes, ledger } = auditOf(file, textOf("cards", file.replace(".json", ""))).dollars();
    expect([mistakes.decisions, mistakes.count]).toEqual([expected.decisions, expected.mistakes]);
    for (const [line, dollars] of Object.entries(expected.ledger)) expectWithin(ledger[line], dollars, 0.001);
  },
);

test("bets 301 to 800 of the history with rigged raises are unclear, not ordinary", () => {
  const part = JSON.stringify(jsonOf("luck", "rigged-raises").slice(300, 800));
  expect(auditOf("part.json", part).rigging()).toMatchObject({ verdict: "unclear" });
});

// From the table of slices in spec/luck.md.
test.each([
  ["mixed", -0.588],
  ["martingale", -0.864],
  ["long-shots", -Math.LN2],
  ["few", -0.638],
  ["rigged-raises", 5.853],
])("the slices of %s have the evidence 10^%d", (file, log10Evidence) => {
  const { slices } = auditOf(file, textOf("luck", file)).rigging();
  expectWithin(slices.log10Evidence, log10Evidence, 0.001);
  if (slices.unusual) expect(slices.worst).toMatchObject({ by: "stake", stake: 1 });
});
