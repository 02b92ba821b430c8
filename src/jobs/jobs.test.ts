import { createHash, createHmac } from "node:crypto";
import { describe, expect, test } from "vitest";
import { range } from "../engine/lists.ts";
import { proveChain } from "./prove-chain.ts";
import { findNonce, replay } from "./replay-range.ts";
import { workInOrder } from "./work-in-order.ts";

const PAIR = {
  serverSeed: "0f6e8aba300b7f1217ee46606773cf6046b524f74505cf2124ffe181ad6b9dbf",
  clientSeed: "aR3kRBVn",
};
/** Round 602,162 of the Crash chain. */
const ROUND = "fabf1c91de4b2e4bdf5ebc582fceb7bd7851420f7aa6ba9dc1eaa7be7dca583f";

function roll(nonce) {
  const digest = createHmac("sha256", PAIR.serverSeed).update(`${PAIR.clientSeed}:${nonce}:0`).digest();
  return Math.floor((digest.readUInt32BE() / 2 ** 32) * 10_001) / 100;
}

/** Aborts at the first report of progress. */
function impatient() {
  const controller = new AbortController();
  const reports = [];
  const onProgress = (progress) => {
    reports.push(progress);
    controller.abort(new Error("Enough"));
  };
  return { reports, control: { signal: controller.signal, onProgress } };
}

describe("replay", () => {
  test("finds the rolls that node:crypto finds, and reports progress to the end", async () => {
    const reports = [];
    const input = { ...PAIR, from: 5, to: 20_004, min: 99 };
    const result = await replay("dice", input, { onProgress: (progress) => reports.push(progress) });
    const nonces = range(5, 20_004).filter((nonce) => roll(nonce) >= 99);
    expect(result).toMatchObject({ scanned: 20_000, matches: nonces.length, nonces });
    expect(result.byChance).toBeCloseTo((20_000 * 101) / 10_001);
    expect(reports.length).toBeGreaterThan(1);
    expect(reports.at(-1)).toEqual({ done: 20_000, total: 20_000 });
  });

  test("gives what a play returned", async () => {
    const { play } = await replay("dice", { ...PAIR, from: 1, to: 5000, condition: "above", target: 50.5 });
    const wins = range(1, 5000).filter((nonce) => roll(nonce) > 50.5).length;
    expect(play.averageReturn).toBeCloseTo((2 * wins) / 5000, 6);
  });

  test("stops when aborted, with the signal's reason", async () => {
    const { reports, control } = impatient();
    await expect(replay("dice", { ...PAIR, from: 1, to: 1e8 }, control)).rejects.toThrow("Enough");
    expect(reports).toHaveLength(1);
  });

  test.each([
    ["crash", {}, "game", "no-nonces"],
    ["dice", { mni: 99 }, "mni", "unknown-key"],
    ["mines", { min: 2 }, "min", "unknown-key"],
    ["dice", { from: 9, to: 1 }, "to", "range-reversed"],
    ["dice", { to: 1e9 }, "to", "range-too-long"],
    ["dice", { condition: "above" }, "target", "missing"],
  ])("refuses %s with %j", async (game, wrong, field, code) => {
    await expect(replay(game, { ...PAIR, from: 0, to: 9, ...wrong })).rejects.toMatchObject({ field, code });
  });
});

describe("findNonce", () => {
  test("finds a played bet by its roll", async () => {
    expect((await findNonce("dice", { ...PAIR, from: 0, to: 100, seen: 59.67 })).nonces).toEqual([3]);
  });

  test("needs what was seen", async () => {
    await expect(findNonce("dice", { ...PAIR, from: 0, to: 9 })).rejects.toMatchObject({ field: "seen" });
  });
});

describe("proveChain", () => {
  test("places a round, and the one before it, by a checkpoint or by walking all the way", async () => {
    const before = createHash("sha256").update(ROUND).digest("hex");
    expect(await proveChain("crash", { hash: ROUND.toUpperCase() })).toMatchObject({
      verdict: "found",
      round: 602_162,
      checkpoint: 600_000,
    });
    expect(await proveChain("crash", { hash: before, full: true })).toMatchObject({
      verdict: "found",
      round: 602_161,
      checkpoint: 0,
    });
  });

  test("does not vouch for another game's round, or for another salt", async () => {
    expect((await proveChain("slide", { hash: ROUND })).verdict).toBe("other-game");
    expect((await proveChain("crash", { hash: ROUND, salt: "other" })).verdict).toBe("other-salt");
  });

  test("stops when aborted", async () => {
    const { reports, control } = impatient();
    await expect(proveChain("crash", { hash: "a".repeat(64) }, control)).rejects.toThrow("Enough");
    expect(reports).toHaveLength(1);
  });
});

describe("the scheduler", () => {
  const taking = (milliseconds, asked) => async (piece) => {
    asked.push(piece);
    await new Promise((resume) => setTimeout(resume, milliseconds));
    return { ...piece, scanned: piece.to - piece.from + 1 };
  };

  test("covers a range once and in order, though its threads differ in speed, up to 2^53 − 1", async () => {
    const [slow, fast] = [[], []];
    const to = Number.MAX_SAFE_INTEGER;
    let next = to - 99_999;
    for await (const piece of workInOrder({ from: next, to }, [taking(20, slow), taking(1, fast)])) {
      expect(piece.from).toBe(next);
      next = piece.to + 1;
    }
    expect(next).toBe(2 ** 53);
    expect(Math.min(slow.length, fast.length)).toBeGreaterThan(0);
  });

  test("stays only a few pieces ahead of its reader", async () => {
    const asked = [];
    await workInOrder({ from: 0, to: 1e8 }, [taking(0, asked)]).next();
    await new Promise((resume) => setTimeout(resume, 50));
    expect(asked.length).toBeLessThanOrEqual(4);
  });

  test("passes on a thread's failure", async () => {
    const failing = () => Promise.reject(new Error("Out of memory"));
    await expect(workInOrder({ from: 0, to: 1e6 }, [failing]).next()).rejects.toThrow("Out of memory");
  });
});
