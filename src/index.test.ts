import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ALL_RECORDS, ALL_SEEDS } from "./engine/audit/records.fixtures.ts";
import * as cotejo from "./index.ts";

const { Audit, checkCommitment, choicesOf, estimate, GAME_IDS, hashSeed, InputError, optionsOf } = cotejo;
const FUNCTIONS = Object.entries(cotejo).filter(([name]) => /^[a-z]/.test(name));
const PAIR = { serverSeed: "server", clientSeed: "client" };
const HASH = "fabf1c91de4b2e4bdf5ebc582fceb7bd7851420f7aa6ba9dc1eaa7be7dca583f";
const FIGURES = { rtp: 96, bet: 1, spins: 1000 };
const PLAY = { condition: "above", target: 50.5 };
const QUERY = { show: "all", game: "dice", from: "2020-01-01", to: "2030-01-01", search: "3" };

function onAudit(method) {
  return (...given) => {
    const audit = new Audit();
    audit.addFile("bets.json", JSON.stringify(ALL_RECORDS.slice(0, 3)));
    audit.report(ALL_SEEDS);
    return audit[method](...given);
  };
}

describe("a wrong argument throws InputError", () => {
  test.each([
    ["addFile with a Buffer", () => new Audit().addFile("a.json", Buffer.from("[]")), "text", "not-text"],
    ["report(null)", () => new Audit().report(null), "seeds", "not-text"],
    ["an unknown filter", () => new Audit().bets({ show: "mismatch" }), "show", "not-an-option"],
    ["a null commitment", () => checkCommitment("seed", null), "commitment", "not-text"],
    ["hashSeed()", () => hashSeed(), "serverSeed", "missing"],
    ["estimate()", () => estimate(), "rtp", "not-a-number"],
  ])("%s", (_name, call, field, code) => {
    expect(call).toThrow(InputError);
    expect(call).toThrow(expect.objectContaining({ field, code }));
  });

  const control = { signal: new AbortController().signal, onProgress() {} };
  const CALLS = {
    verify: ["mines", { ...PAIR, nonce: 1, mines: 3 }],
    explain: ["crash", { hash: HASH, salt: "salt" }],
    settle: ["dice", { ...PAIR, nonce: 1, ...PLAY }],
    review: ["video-poker", { ...PAIR, nonce: 1, holds: [0] }],
    choicesOf: ["mines", { mines: 3 }],
    prizesOf: ["keno", { risk: "low", picks: [1, 2] }],
    optionsOf: ["wheel"],
    whyNoPrizes: ["hilo"],
    hashSeed: ["seed"],
    checkCommitment: ["seed", HASH],
    estimate: [FIGURES],
    extraCost: [FIGURES, 94],
    replay: ["dice", { ...PAIR, from: 0, to: 5, min: 50, ...PLAY }, control],
    findNonce: ["keno", { ...PAIR, from: 0, to: 5, seen: [1] }, control],
    simulate: [
      "dice",
      { ...PLAY, stake: 1, bets: 2, balance: 5, goal: 1, system: "paroli", ...PAIR, from: 0 },
      control,
    ],
    proveChain: ["crash", { hash: HASH, salt: "salt" }, control],
  };
  const METHODS = {
    addFile: ["more.json", "[]"],
    report: [ALL_SEEDS],
    bets: [QUERY, 0, 10],
    dollars: [QUERY],
    coins: [QUERY],
    luck: [QUERY],
  };
  const JUNK = [undefined, null, true, -1, 1.5, Number.NaN, 1n, "", "junk", "constructor", Symbol("junk")];
  const junk = fc.constantFrom(...JUNK, [], [null], {}, Object.create(null), Buffer.from("1"), () => {});

  /** The arguments with one of them, or one key of one, replaced. */
  function spoilt(valid) {
    const places = valid.flatMap((value, index) =>
      [undefined, ...(typeof value === "object" ? Object.keys(value) : [])].map((key) => [index, key]),
    );
    return fc
      .tuple(fc.constantFrom(...places), junk)
      .map(([[index, key], value]) => valid.with(index, key ? { ...valid[index], [key]: value } : value));
  }

  test.each([
    ...FUNCTIONS.map(([name, call]) => [name, call, CALLS[name]]),
    ...Object.entries(METHODS).map(([name, valid]) => [`audit.${name}`, onAudit(name), valid]),
  ])("%s throws nothing else, whatever it is given", async (_name, call, valid) => {
    await call(...valid);
    let refusals = 0;
    const property = fc.asyncProperty(spoilt(valid), async (given) => {
      try {
        await call(...given);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        refusals++;
      }
    });
    await fc.assert(property, { numRuns: 250 });
    expect(refusals).toBeGreaterThan(0);
  });
});

test("changing what optionsOf or choicesOf gave changes no game", () => {
  const describeAll = () => JSON.stringify(GAME_IDS.map((id) => [optionsOf(id), choicesOf(id)]));
  const before = describeAll();
  for (const id of GAME_IDS) {
    for (const spec of Object.values({ ...optionsOf(id), ...choicesOf(id) })) {
      spec.default = "changed";
      (spec.values ?? spec.items ?? spec.names)?.pop();
    }
  }
  expect(describeAll()).toBe(before);
  expect(optionsOf("pump").difficulty.default).toBe("medium");
});
