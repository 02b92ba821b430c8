import { expect, test } from "@playwright/test";
import { BET, link } from "../support/site.ts";
import { median, openHarness, peakMemory, report } from "./measure.ts";

const RUNS = 3;
const jobFor = (game, count, rest) => ({
  game,
  options: {},
  serverSeed: BET.server,
  clientSeed: BET.client,
  from: 1,
  to: count,
  ...rest,
});
const perSecond = (count, milliseconds) => `${(count / milliseconds / 1000).toFixed(2)} M/s`;

/** Runs two contenders in turn, checks that they agree, and reports how many times faster the first is. */
async function race(name, atLeast, count, ours, theirs) {
  const times = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const results = [await ours(), await theirs()];
    expect(results[0].result).toEqual(results[1].result);
    for (const side of [0, 1]) times[side].push(results[side].milliseconds);
  }
  const [fast, slow] = times.map(median);
  report(name, slow / fast, "×", { atLeast }, `${perSecond(count, fast)} against ${perSecond(count, slow)}`);
}

for (const [name, atLeast, job] of [
  ["Dice replay", 22, jobFor("dice", 2_000_000, { min: 99.9 })],
  ["Limbo replay", 22, jobFor("limbo", 2_000_000, { min: 1000 })],
  ["Finding a Keno nonce", 15, jobFor("keno", 600_000, { seen: [3, 7, 8, 13, 17, 27] })],
  ["Finding a Mines nonce", 15, jobFor("mines", 1_000_000, { options: { mines: 3 }, seen: [1, 12, 20] })],
]) {
  test(name, async ({ page }) => {
    const call = await openHarness(page);
    await race(
      `${name}, one worker, against @noble/hashes`,
      atLeast,
      job.to,
      () => call("replay", { job, workers: 1 }),
      () => call("baselineReplay", { job }),
    );
  });
}

test("two workers", async ({ page }) => {
  const call = await openHarness(page);
  const job = jobFor("dice", 24_000_000, { min: 99.99 });
  await race(
    "Two workers against one",
    1.6,
    job.to,
    () => call("replay", { job, workers: 2 }),
    () => call("replay", { job, workers: 1 }),
  );
});

test("chain walk", async ({ page }) => {
  const call = await openHarness(page);
  const input = { hash: "a".repeat(64), steps: 3_000_000 };
  await race(
    "Chain walk against @noble/hashes",
    8,
    input.steps,
    () => call("walk", input),
    () => call("baselineWalk", input),
  );
});

const replayLink = (game, params) =>
  link(`historial/${game}`, { server: BET.server, client: BET.client, from: 1, ...params });
const finished = (page) =>
  page.waitForSelector('[data-testid="replay-summary"][data-state="done"]', { timeout: 0 });

test("scaling", async ({ browser, baseURL }) => {
  async function measure(to) {
    const page = await browser.newPage({ baseURL });
    await page.goto(replayLink("limbo", { to, min: 10_000 }));
    await finished(page);
    const megabytes = await peakMemory(browser);
    const { milliseconds } = await (await openHarness(page))("replay", {
      job: jobFor("limbo", to, { min: 10_000 }),
    });
    await page.close();
    return { megabytes, nanoseconds: (1e6 * milliseconds) / to };
  }
  const [small, large] = [await measure(1_000_000), await measure(10_000_000)];
  for (const [name, key, unit] of [
    ["Time per bet", "nanoseconds", "ns"],
    ["Peak memory", "megabytes", "MB"],
  ]) {
    const detail = `${large[key].toFixed(0)} ${unit} against ${small[key].toFixed(0)} ${unit}`;
    report(
      `${name}, 10 million nonces against 1 million`,
      large[key] / small[key],
      "×",
      { atMost: 1.2 },
      detail,
    );
  }
});

test("main thread", async ({ page, browser }) => {
  await page.goto(link("historial"));
  await page.waitForLoadState("networkidle");
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "__metadata"] });
  for (const [game, to] of [
    ["dice", 10_000_000],
    ["scarab-spin", 200_000],
  ]) {
    await page.goto(replayLink(game, { to }));
    await page.waitForSelector('[data-state="running"]');
    await finished(page);
  }
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const mains = traceEvents
    .filter(({ args }) => args?.name === "CrRendererMain")
    .map(({ pid, tid }) => `${pid} ${tid}`);
  const tasks = traceEvents.filter(
    ({ name, pid, tid, dur }) => name === "RunTask" && dur && mains.includes(`${pid} ${tid}`),
  );
  expect(tasks.length).toBeGreaterThan(0);
  const longest = tasks.reduce((a, b) => (b.dur > a.dur ? b : a));
  report(
    "Longest main-thread task during a replay",
    longest.dur / 1000,
    "ms",
    { atMost: 50 },
    `${(longest.tdur / 1000).toFixed(0)} ms of it on the CPU`,
  );
});
