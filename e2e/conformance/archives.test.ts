import { expect, test } from "vitest";
import { Audit, settle } from "../../src/engine/index.ts";
import { GENERATED_SEED, namesIn, textOf } from "./reference.ts";

function auditOf(names) {
  const audit = new Audit();
  for (const name of names) audit.addFile(name, textOf("archives", name));
  return { report: audit.report(GENERATED_SEED), rows: audit.bets().rows };
}

test("the real files give 134 bets, every payout of the operator's games right, and no outcome verified", () => {
  const { report } = auditOf(namesIn("archives").filter((name) => name.startsWith("real-")));
  expect(report).toMatchObject({
    total: 134,
    repeats: 2,
    verified: 0,
    mismatch: 0,
    doubts: 0,
    conflicts: 0,
    reusedNonces: 0,
  });
  // The other six are sports and other studios' games.
  expect(report).toMatchObject({ payoutMatch: 128, payoutMismatch: 0 });
});

test("each real record's choices settle to the multiplier that it was paid", () => {
  const { rows } = auditOf(namesIn("archives").filter((name) => name.startsWith("real-")));
  const settled = rows.filter((row) => row.due !== undefined);
  expect(settled.map((row) => Math.fround(row.due))).toEqual(
    settled.map((row) => Math.fround(row.multiplier)),
  );
  expect(settled).toHaveLength(128);
});

test("each generated record settles from its seeds and choices to what it was paid", () => {
  for (const { game, serverSeed, clientSeed, nonce, settings, multiplier } of auditOf(["generated-clean"])
    .rows) {
    const target = settings.target && Number(settings.target);
    expect(settle(game, { serverSeed, clientSeed, nonce, ...settings, target }).multiplier).toBeCloseTo(
      multiplier,
      5,
    );
  }
});

test("the clean file gives 80 verified", () => {
  expect(auditOf(["generated-clean"]).report).toMatchObject({ total: 80, verified: 80, payoutMatch: 80 });
});

test("the tampered file gives exactly its three false outcomes and two short payouts", () => {
  const { rows } = auditOf(["generated-tampered"]);
  const wrong = (part) =>
    rows.filter((row) => row[part].verdict !== "match").map((row) => `${row.nonce} ${row[part].verdict}`);
  expect(wrong("outcome")).toEqual(["9 mismatch", "19 mismatch", "44 mismatch"]);
  expect(wrong("payout")).toEqual(["13 mismatch", "61 mismatch"]);
});
