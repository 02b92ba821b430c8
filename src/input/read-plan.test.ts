import { expect, test } from "vitest";
import { GAMES } from "../engine/games/registry.ts";
import { afterBets } from "../engine/simulator/rules.fixtures.ts";
import { Form } from "./form.ts";
import { readBonus } from "./read-bonus.ts";
import { readPlan, readStaking } from "./read-plan.ts";
import { readPrizeRows, writePrizeRows } from "./read-prizes.ts";
import { readStrategies } from "./read-rules.ts";
import { workedPlan } from "./worked-plan.ts";

function read(id, params) {
  const form = new Form({ ...params, ...workedPlan(id, params) });
  return readPlan(form, id, readStaking).plans?.[0] ?? form.firstRefusal;
}

test("every game with a list of prizes opens on a worked plan", () => {
  const refused = [...GAMES.map(({ id }) => id), "table", "slot"].filter(
    (id) => read(id, {}) instanceof Error,
  );
  expect(refused).toEqual(["blue-samurai"]);
  expect(read("dice", {})).toMatchObject({ system: "martingale", stake: 1, balance: 100, bets: 1000 });
});

test("a link's own play is kept, and one with a number of bets gets nothing added", () => {
  expect(read("dice", { target: "10", stake: "0,5" })).toMatchObject({
    choices: { target: 10 },
    system: "flat",
    balance: 50,
  });
  expect(read("plinko", { stake: "1", bets: "1.000" })).toMatchObject({ bets: 1000, balance: undefined });
  expect(read("plinko", { stake: "1", bets: "9", system: "D'Alembert" })).toMatchObject({
    code: "needs-balance",
  });
  expect(read("dice", { stake: "1", bets: "9" })).toMatchObject({ field: "target", code: "missing" });
});

test.each([
  [
    "1.125:0.4,10:1e-2",
    [
      [1.125, 0.4],
      [10, 0.01],
    ],
  ],
  [
    "2:40%,10:1%",
    [
      [2, 0.4],
      [10, 0.01],
    ],
  ],
  [
    writePrizeRows([
      ["2,5", "12,5"],
      ["", ""],
      ["10x", " 1 %"],
    ]),
    [
      [2.5, 0.125],
      [10, 0.01],
    ],
  ],
  [writePrizeRows(readPrizeRows("prizes", "1.125:0.0000001")), [[1.125, 1e-7]]],
])("the prizes %s are read", (prizes, rows) => {
  expect(read("table", { prizes }).prizes).toEqual(
    rows.map(([multiplier, chance]) => ({ multiplier, chance: expect.closeTo(chance, 15) })),
  );
});

test.each([
  ["2:0,4", "not-prizes"],
  ["2:40", "chances-above-one"],
  ["2:60%;3:60%;", "chances-above-one"],
  ["1.000:1%;", "ambiguous"],
  ["2:-0.1", "negative"],
])("the prizes %s are refused", (prizes, code) => {
  expect(read("table", { prizes })).toMatchObject({ field: "prizes", code });
});

test("a rule's figures are read as they were typed", () => {
  const rules = (count, amount) => JSON.stringify([afterBets("every", count, "lose", "addToAmount", amount)]);
  expect(read("plinko", { rules: rules("1.000", "0,5") }).rules).toEqual([
    afterBets("every", 1000, "lose", "addToAmount", 0.5),
  ]);
  expect(read("plinko", { rules: rules(1, "1.000") })).toMatchObject({ code: "ambiguous" });
  expect(read("plinko", { rules: rules(1, "") })).toMatchObject({ code: "bad-rule-figure" });
  expect(read("plinko", { rules: rules(1, 1).slice(0, -2) })).toMatchObject({ code: "not-rules" });
});

test("saved strategies read the same when a console has quoted them, and their labels are inert", () => {
  const saved = JSON.stringify([{ label: "a\u202eb", blocks: [{}] }, { blocks: [] }]);
  for (const text of [saved, JSON.stringify(saved), `'${saved}'`])
    expect(readStrategies(text).map(({ label }) => label)).toEqual(["a\\u202eb", "2"]);
});

test.each([
  [
    { rtp: "96,5 %", top: "5.000x" },
    { rtp: 96.5, hit: 30, top: 5000 },
  ],
  [
    { rtp: "96.48", top: "x21,100", hit: "1 de cada 2,5" },
    { top: 21_100, hit: 40 },
  ],
  [
    { rtp: "96", hit: "1 in 4 spins", volatility: "High" },
    { hit: 25, volatility: "high" },
  ],
  [
    { rtp: "96", hit: "1/5", volatility: "7,5" },
    { hit: 20, volatility: 7.5 },
  ],
  [{ rtp: "96", hit: "19,5%" }, { hit: 19.5 }],
  [{ rtp: "96", hit: "5" }, { hit: 5 }],
])("a help screen's %j is %j", (params, slot) => {
  expect(read("slot", params).slot).toMatchObject(slot);
});

test.each([
  [{ deposit: "80", match: "100 %", upTo: "$100" }, 80],
  [{ deposit: "80", match: "200", upTo: "100" }, 100],
  [{ deposit: "80", match: "50" }, 40],
  [{ deposit: "0", amount: "20" }, 20],
  [{ deposit: "80", match: "2x" }, "needs-unit"],
  [{ deposit: "80", match: "50", times: "$3500" }, "needs-unit"],
  [{ deposit: "0", match: "100" }, "share-of-nothing"],
  [{ deposit: "0" }, "share-of-nothing"],
])("the terms %j give a bonus of %s", (terms, amount) => {
  const form = new Form({ rtp: "96", times: "35x", stake: "1", ...terms });
  expect(readPlan(form, "slot", readBonus).plans?.[0].bonus.amount ?? form.firstRefusal.code).toBe(amount);
});

test.each([
  ["300", 300],
  ["10 veces el depósito", 500],
  ["5x the bonus", 100],
  ["2× depósito + bono", 140],
  ["10x", "times-what"],
  ["10x el depósito, máximo $200", "times-what"],
  ["5x deposit or bonus", "times-what"],
])("a cap of %s is %s", (cap, sum) => {
  const form = new Form({ rtp: "96", deposit: "50", amount: "20", times: "35", stake: "1", cap });
  expect(readPlan(form, "slot", readBonus).plans?.[0].bonus.cap ?? form.firstRefusal.code).toBe(sum);
});

test.each([
  [{ top: "250.000 €" }, "needs-unit"],
  [{ hit: "3.5x" }, "needs-unit"],
  [{ hit: "1 in 1,000" }, "hit-as-share"],
])("a slot's %j is not taken for something else", (params, code) => {
  expect(read("slot", { rtp: "96", ...params }).code).toBe(code);
});
