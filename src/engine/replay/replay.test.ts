import fc from "fast-check";
import { expect, test } from "vitest";
import { anyOptions, anySeed } from "../fairness/stream.fixtures.ts";
import { GAMES } from "../games/registry.ts";
import { verify } from "../verify.ts";
import { expectationOf } from "./expectation.ts";
import { betsOf, checkRange, MAX_ROWS } from "./job.ts";
import { scan } from "./scan.ts";
import { emptyTally, joinTallies } from "./tally.ts";

const SEEDS = { serverSeed: "server", clientSeed: "client" };
const EDGES = [0, 0.5, 1, 2, 50];
const jobFor = (game, rest) => ({ ...SEEDS, game, options: {}, from: 0, to: 0, ...rest });

/** The summary of a range, the slow and obvious way. */
function bruteForce(job, outcomes) {
  const scored = outcomes.map((outcome, offset) => ({
    nonce: job.from + offset,
    headline: outcome.roll ?? outcome.multiplier,
  }));
  const hasHeadline = scored[0].headline !== undefined;
  const pattern = scored.map(({ headline }) => (!hasHeadline || headline >= job.min ? "x" : ".")).join("");
  const drought = pattern.split("x").reduce((a, b) => (b.length > a.length ? b : a));
  const rows = scored.filter((_, offset) => pattern[offset] === "x").map(({ nonce }) => nonce);
  return {
    scanned: outcomes.length,
    matches: rows.length,
    rows,
    longest: { from: job.from + pattern.indexOf(drought), length: drought.length },
    best: hasHeadline ? scored.toSorted((a, b) => b.headline - a.headline).slice(0, 5) : [],
    histogram: EDGES.map(
      (edge, bar) =>
        scored.filter(({ headline }) => headline >= edge && !(headline >= EDGES[bar + 1])).length,
    ),
  };
}

test.each(GAMES.filter((game) => !game.round))(
  "a replay of $id equals verify, however the range is split",
  (game) => {
    const anyJob = fc.record({
      serverSeed: anySeed,
      clientSeed: anySeed,
      options: anyOptions(game),
      from: fc.constantFrom(0, 85, 999_990, Number.MAX_SAFE_INTEGER - 39),
      min: game.headline ? fc.constantFrom(0, 1.2, 3, 70) : fc.constant(undefined),
    });
    const property = fc.property(
      anyJob,
      fc.uniqueArray(fc.integer({ min: 1, max: 39 }), { maxLength: 8 }),
      (parts, cuts) => {
        const job = { ...parts, game: game.id, to: parts.from + 39 };
        const outcomes = Array.from({ length: 40 }, (_, offset) =>
          verify(game.id, { ...job, ...job.options, nonce: job.from + offset }),
        );
        const play = betsOf(job);
        expect(outcomes.map((_, offset) => play(job.from + offset))).toEqual(outcomes);

        const starts = [0, ...cuts.toSorted((a, b) => a - b)];
        const pieces = starts.map((start, index) => ({
          from: job.from + start,
          to: job.from + ((starts[index + 1] ?? 40) - 1),
        }));
        const joined = pieces
          .map((piece) => scan({ ...job, ...piece }, EDGES, MAX_ROWS))
          .reduce(joinTallies, emptyTally(job.from));
        expect(joined).toMatchObject(bruteForce(job, outcomes));
      },
    );
    fc.assert(property, { numRuns: 12 });
  },
);

test("finds the Keno bet that was published under the wrong nonce", () => {
  const job = jobFor("keno", {
    serverSeed: "fb30c5e2bbd8537b76c6df8e8e86533121cbeeae0bda9d306117147e656ad46e",
    clientSeed: "56e27fed-ece3-4279-ab56-96f71fe9b2ee",
    to: 20_000,
    seen: [3, 7, 8, 13, 17, 27, 32, 35, 37, 39],
  });
  expect(scan(job, [], MAX_ROWS).rows).toEqual([14512]);
  expect(expectationOf(job).matchChance).toBe(1 / 847_660_528);
});

test.each([
  ["dice", { seen: 59.67 }, 1 / 10_001],
  ["dice", { min: 90 }, 1001 / 10_001],
  ["limbo", { min: 2 }, 0.495],
  ["limbo", { seen: 1 }, 1 - 0.99 / 1.01],
  ["roulette", { seen: [0] }, 1 / 37],
  ["mines", { seen: [3, 4], options: { mines: 5 } }, (5 / 25) * (4 / 24)],
  ["diamonds", { seen: ["red", "red"] }, 1 / 49],
  ["blackjack", { seen: ["AS"] }, 1 / 52],
  ["video-poker", { seen: ["AS", "KS"] }, 1 / 52 / 51],
  ["cases", { seen: 23, options: { difficulty: "easy" } }, 0.01],
])("%s with %j matches as often as chance says", (game, filter, chance) => {
  const job = jobFor(game, { to: 49_999, ...filter });
  const plan = expectationOf(job);
  expect(plan.matchChance).toBeCloseTo(chance, 6);
  expect(Math.abs(scan(job, plan.edges, 0).matches - chance * 50_000)).toBeLessThan(
    4 * Math.sqrt(chance * 50_000),
  );
});

test.each(GAMES.filter((game) => game.odds))("the results of $id follow its exact odds", (game) => {
  const options = Object.fromEntries(
    Object.entries(game.options).map(([name, spec]) => [name, spec.default]),
  );
  const job = jobFor(game.id, { options, to: 19_999 });
  const { edges, chances } = expectationOf(job);
  scan(job, edges, 0).histogram.forEach((count, bar) => {
    const expected = chances[bar] * 20_000;
    expect(Math.abs(count - expected)).toBeLessThan(4 * Math.sqrt(expected) + 2);
  });
});

test("rows stop at the limit, and the counts go on", () => {
  const halves = [{ to: 59_999 }, { from: 60_000, to: 119_999 }].map((half) =>
    scan(jobFor("roulette", half), [], MAX_ROWS),
  );
  const { rows, matches } = joinTallies(...halves);
  expect([rows.length, rows.at(-1), matches]).toEqual([100_000, 99_999, 120_000]);
});

test("a range holds up to 100 million nonces, in order", () => {
  expect(checkRange({ from: 0, to: 100_000_000 }).to).toBe(100_000_000);
  expect(() => checkRange({ from: 0, to: 100_000_001 })).toThrow("range-too-long");
  expect(() => checkRange({ from: 2, to: 1 })).toThrow("range-reversed");
});

test("a play's return and longest losing run are those of settling each bet, however the range is split", () => {
  const job = jobFor("mines", { options: { mines: 5 }, choices: { picks: [3, 4] }, from: 1, to: 300 });
  const paid = Array.from({ length: 300 }, (_, offset) =>
    verify("mines", { ...SEEDS, mines: 5, nonce: 1 + offset }).mines.some((tile) => tile === 3 || tile === 4)
      ? "L"
      : "w",
  ).join("");
  const run = paid.split("w").reduce((a, b) => (b.length > a.length ? b : a));
  expect(expectationOf(job).play).toEqual({
    rtp: expect.closeTo(0.99, 9),
    lossChance: expect.closeTo(1 - 380 / 600, 9),
  });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 299 }), (cut) => {
      const halves = [{ to: cut }, { from: cut + 1 }].map((half) => scan({ ...job, ...half }, [], 0));
      expect(halves.reduce(joinTallies, emptyTally(1))).toMatchObject({
        returned: expect.closeTo((paid.replaceAll("L", "").length * 0.99 * 600) / 380, 9),
        losses: { longest: { from: 1 + paid.indexOf(run), length: run.length } },
      });
    }),
  );
});
