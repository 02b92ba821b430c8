import { expect, test } from "vitest";
import { Audit } from "../../engine/audit/audit.ts";
import { recordOf } from "../../engine/audit/records.fixtures.ts";
import { checksStatement, questionInWords, riggingStatement } from "./verdicts.ts";

function auditWith(records) {
  const audit = new Audit();
  audit.addFile("day.json", JSON.stringify(records));
  return audit;
}

test("a lost Slide bet alone is not known to be fair, and the answer says where to check it", () => {
  const lost = { result: "busted", cashoutAt: 100, amount: 1, payout: 0, payoutMultiplier: 0 };
  const report = auditWith([{ id: "1", type: "slide", currency: "usdt", ...lost }]).report();
  const { title, lines } = checksStatement(report, true, "en");
  expect(title).toMatch(/^Not known yet/);
  expect(lines).toContainEqual(expect.stringMatching(/^Crash or Slide bets: 1\..*verifier/));
});

test("with few bets, the wide bound on theft is in the detail and not in the answer", () => {
  const bets = Array.from({ length: 40 }, (_, nonce) => recordOf("dice", {}, { id: `bet ${nonce}`, nonce }));
  const rigging = auditWith(bets).rigging();
  const few = { ...rigging, verdict: "too-few", wins: { ...rigging.wins, bound: 0.82 } };
  expect(questionInWords("wins", few.wins, "en").meaning).toContain("82%");
  expect(riggingStatement(few, "en").lines.join(" ")).not.toContain("82%");
});
