import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { EXAMPLE_SEED, exampleBet } from "../../src/engine/audit/example.ts";
import { median, openHarness, peakMemory, report } from "./measure.ts";

const FOLDER = join(tmpdir(), "cotejo-bench-archives");
const BETS_PER_FILE = 5000;
const uuid = (number) => `00000000-0000-4000-8000-${String(number).padStart(12, "0")}`;

/** With every field of a real wrapped record, which makes about 0.9 kB. */
function recordOf(nonce) {
  const bet = exampleBet(nonce);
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
    ...{ updatedAt: bet.createdAt, expectedAmount: 0.005 },
  };
  return {
    id: uuid(1e9 + nonce),
    store_id: uuid(5),
    user_id: uuid(2),
    data,
    created_at: new Date(bet.createdAt).toISOString(),
  };
}

const filesFor = (bets) =>
  Array.from({ length: bets / BETS_PER_FILE }, (_, file) => join(FOLDER, `${file}.json`));

test.beforeAll(() => {
  mkdirSync(FOLDER, { recursive: true });
  filesFor(1_000_000).forEach((path, file) => {
    writeFileSync(
      path,
      JSON.stringify(
        Array.from({ length: BETS_PER_FILE }, (_, bet) => recordOf(file * BETS_PER_FILE + bet + 1)),
      ),
    );
  });
});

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

test("audit", async ({ browser, baseURL }) => {
  async function measure(bets) {
    const page = await browser.newPage({ baseURL });
    const call = await openHarness(page);
    await page.locator("input").setInputFiles(filesFor(bets));
    const parse = await call("parseOnly");
    const { milliseconds, withLuck, verified } = await call("audit", EXAMPLE_SEED);
    expect(verified).toBe(bets);
    const figures = {
      parse,
      milliseconds,
      withLuck,
      peak: await peakMemory(browser),
      kept: (await workerHeap(browser)) / bets,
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
  const versus = (a, b, unit) => `${a.toFixed(0)} ${unit} against ${b.toFixed(0)} ${unit}`;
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
});
