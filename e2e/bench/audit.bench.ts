import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { EXAMPLE_SEED, exampleBet, exampleHand } from "../../src/engine/audit/example.ts";
import { variedRoulette } from "../../src/engine/audit/figures/varied.fixtures.ts";
import { videoPokerRecord } from "../../src/engine/games/cards/cards.fixtures.ts";
import { DECK } from "../../src/engine/games/cards/deck.ts";
import { randomFrom } from "../../src/engine/luck/history.fixtures.ts";
import { choose, openAudit } from "../support/audit.ts";
import { median, openHarness, peakMemory, report } from "./measure.ts";

const FOLDER = join(tmpdir(), "cotejo-bench-archives");
const BETS_PER_FILE = 5000;
const versus = (a, b, unit) => `${a.toFixed(0)} ${unit} against ${b.toFixed(0)} ${unit}`;
const uuid = (number) => `00000000-0000-4000-8000-${String(number).padStart(12, "0")}`;

/** With every field of a real wrapped record, which makes about 0.9 kB. */
function recordOf(nonce, bet = exampleBet(nonce)) {
  // A million bets span a year and a half, as the longest real history does.
  const createdAt = Date.UTC(2026, 0, 1) + 45_000 * nonce;
  const data = {
    ...bet,
    ...{
      id: uuid(nonce),
      ip: "192.0.2.1/32",
      iid: `house:${1e11 + nonce}`,
      // A coin's rate drifts, so hardly two stakes are worth the same.
      value: bet.value * (1 + (nonce % 9973) * 1e-6),
      active: false,
      mobile: false,
    },
    ...{
      gameId: uuid(1),
      userId: uuid(2),
      clientSeedId: uuid(3),
      serverSeedId: uuid(4),
      gameName: "original",
    },
    ...{ createdAt, updatedAt: createdAt, expectedAmount: 0.005 },
  };
  return {
    id: uuid(1e9 + nonce),
    store_id: uuid(5),
    user_id: uuid(2),
    data,
    created_at: new Date(createdAt).toISOString(),
  };
}

/** Files of `perFile` bets each, in a folder of their own. */
function writeHistory(name, bets, perFile, betAt = exampleBet, first = 1) {
  mkdirSync(join(FOLDER, name), { recursive: true });
  return Array.from({ length: bets / perFile }, (_, file) => {
    const nonces = Array.from({ length: perFile }, (_, bet) => file * perFile + bet + first);
    const path = join(FOLDER, name, `${file}.json`);
    writeFileSync(path, JSON.stringify(nonces.map((nonce) => recordOf(nonce, betAt(nonce)))));
    return path;
  });
}

test.afterAll(() => rmSync(FOLDER, { recursive: true }));

/** The heap of the page's one worker, in bytes, after collecting its garbage. */
async function workerHeap(browser) {
  const session = await browser.newBrowserCDPSession();
  const { targetInfos } = await session.send("Target.getTargets");
  const { targetId } = targetInfos.find(({ type }) => type === "worker");
  const { sessionId } = await session.send("Target.attachToTarget", { targetId, flatten: false });
  const ask = (id, method) =>
    new Promise((resolve) => {
      session.on("Target.receivedMessageFromTarget", ({ message }) => {
        const reply = JSON.parse(message);
        if (reply.id === id) resolve(reply.result);
      });
      session.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id, method }) });
    });
  await ask(1, "HeapProfiler.collectGarbage");
  return (await ask(2, "Runtime.getHeapUsage")).usedSize;
}

const timeZone = "America/Santiago";
const QUESTIONS = [
  ...["stake", "net", "multiplier"].map((sort) => ["page", { sort, descending: true }, 0, 10]),
  ["page", { search: "sweet bonanza" }, 0, 10],
  ["result", { timeZone }],
  ["result", { timeZone, from: "2026-02-01" }],
];

test("audit", async ({ browser, baseURL }) => {
  const files = writeHistory("mix", 1_000_000, BETS_PER_FILE);
  async function measure(bets) {
    const page = await browser.newPage({ baseURL });
    const call = await openHarness(page);
    await page.locator("input").setInputFiles(files.slice(0, bets / BETS_PER_FILE));
    const parse = await call("parseOnly");
    const { milliseconds, withLuck, verified } = await call("audit", EXAMPLE_SEED);
    expect(verified).toBe(bets);
    const figures = {
      parse,
      milliseconds,
      withLuck,
      peak: await peakMemory(browser),
      kept: (await workerHeap(browser)) / bets,
      ...(bets === 1_000_000 && (await call("questions", QUESTIONS))),
    };
    await page.close();
    return figures;
  }

  const runs = [];
  while (runs.length < 5) runs.push(await measure(100_000));
  const small = Object.fromEntries(
    Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))]),
  );
  const large = await measure(1_000_000);
  report(
    "Audit of 100,000 bets against JSON.parse alone",
    small.milliseconds / small.parse,
    "×",
    { atMost: 5.5 },
    versus(small.milliseconds, small.parse, "ms"),
  );
  report(
    "The same, with luck",
    small.withLuck / small.parse,
    "×",
    { atMost: 10 },
    versus(small.withLuck, small.parse, "ms"),
  );
  report(
    "Audit time, 1,000,000 bets against 100,000",
    large.withLuck / small.withLuck,
    "×",
    { atMost: 10 },
    versus(large.withLuck, small.withLuck, "ms"),
  );
  report(
    "Audit peak memory, likewise",
    large.peak / small.peak,
    "×",
    { atMost: 10 },
    versus(large.peak, small.peak, "MB"),
  );
  report("Memory kept per bet, at 1,000,000", large.kept / 1000, "kB", { atMost: 0.4 });
  const luck = large.withLuck - large.milliseconds;
  report(
    "Slowest sort, search, filter or story against luck, likewise",
    large.slowest / luck,
    "×",
    { atMost: 1 },
    `${versus(large.slowest, luck, "ms")}; the page waited ${large.longestWait.toFixed(0)} ms at most`,
  );
});

test("games of skill", async ({ browser, baseURL }) => {
  const random = randomFrom(1);
  function pokerHand(nonce) {
    const cards = DECK.map((card) => [random(), card])
      .sort(([a], [b]) => a - b)
      .map(([, card]) => card);
    const holds = [0, 1, 2, 3, 4].filter(() => random() < 0.5);
    return videoPokerRecord(nonce, { hand: cards.slice(0, 5), replacements: cards.slice(5, 10) }, holds);
  }
  const mix = writeHistory("plain", 100_000, BETS_PER_FILE);
  const histories = {
    mix,
    blackjack: writeHistory("blackjack", 100_000, BETS_PER_FILE, exampleHand),
    poker: [...mix, ...writeHistory("poker", 10_000, BETS_PER_FILE, pokerHand, 100_001)],
  };
  async function measure(files) {
    const page = await browser.newPage({ baseURL });
    const call = await openHarness(page);
    await page.locator("input").setInputFiles(files);
    const parse = await call("parseOnly");
    const { withLuck, payoutMatch } = await call("audit", EXAMPLE_SEED);
    expect(payoutMatch).toBe(files.length * BETS_PER_FILE);
    await page.close();
    return { parse, withLuck };
  }
  const runs = { mix: [], blackjack: [], poker: [] };
  for (let round = 0; round < 5; round++)
    for (const name in runs) runs[name].push(await measure(histories[name]));
  const [plain, blackjack, poker] = Object.values(runs).map((each) =>
    median(each.map(({ withLuck }) => withLuck)),
  );
  const parse = median(runs.mix.map((run) => run.parse));
  report(
    "100,000 Blackjack rounds against the mix, with luck",
    blackjack / plain,
    "×",
    { atMost: 2 },
    versus(blackjack, plain, "ms"),
  );
  report(
    "What 10,000 Video Poker hands add, against the mix's JSON.parse",
    (poker - plain) / parse,
    "×",
    { atMost: 3 },
    versus(poker - plain, parse, "ms"),
  );
});

test("a history in which no two plays are alike", async ({ page, browser }) => {
  const bets = 200_000;
  const call = await openHarness(page);
  await page.locator("input").setInputFiles(writeHistory("roulette", bets, BETS_PER_FILE, variedRoulette));
  const { milliseconds, withLuck, payoutMatch } = await call("audit", "");
  expect(payoutMatch).toBe(bets);
  const [each, eachWithLuck] = [milliseconds, withLuck].map((time) => ((1000 * time) / bets).toFixed(0));
  const kept = (await workerHeap(browser)) / bets / 1000;
  report(
    "Memory kept per bet, Roulette with varied chips",
    kept,
    "kB",
    { atMost: 0.6 },
    `${each} µs a bet, ${eachWithLuck} with luck`,
  );
});

test("many small files", async ({ browser, baseURL }) => {
  async function measure(files) {
    const page = await browser.newPage({ baseURL });
    await openAudit(page);
    // Timed in the page, since Playwright looks only once a second.
    await page.evaluate(() => {
      addEventListener("change", () => performance.mark("change"), true);
      globalThis.timeUntil = (selector) =>
        new Promise((resolve) => {
          const look = () =>
            document.querySelector(selector) && resolve(performance.measure("", "change").duration);
          new MutationObserver(look).observe(document.body, { attributes: true, subtree: true });
        });
    });
    const timeUntil = async (selector, act) =>
      (await Promise.all([page.evaluate((wanted) => globalThis.timeUntil(wanted), selector), act()]))[0];
    const reading = await timeUntil('[data-state=done][data-total="25000"]', () => choose(page, ...files));
    const keeping = await timeUntil("[data-saved=true]", () => page.getByTestId("audit-keep").check());
    await page.close();
    return { reading, keeping };
  }
  const histories = [writeHistory("few", 25_000, 1250), writeHistory("many", 25_000, 5)];
  const runs = [];
  while (runs.length < 3) runs.push([await measure(histories[0]), await measure(histories[1])]);
  for (const step of ["reading", "keeping"]) {
    const [few, many] = [0, 1].map((history) => median(runs.map((run) => run[history][step])));
    report(
      `25,000 bets in 5,000 files against 20, ${step}`,
      many / few,
      "×",
      { atMost: 3 },
      versus(many, few, "ms"),
    );
  }
});
