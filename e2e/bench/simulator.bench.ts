import { expect, test } from "@playwright/test";
import { link } from "../support/site.ts";
import { median, openHarness, peakMemory, report } from "./measure.ts";

const TRIES = 5;
const RUNS = 40_000;
const DICE = { condition: "below", target: 49.5 };
const MONEY = { stake: 1, bets: 1000, balance: 10_000 };

/** Times each contender in turn, and gives the median nanoseconds a bet. */
async function race(call, ...contenders) {
  const results = contenders.map(() => []);
  for (let round = 0; round < TRIES; round++)
    for (const [place, given] of contenders.entries()) results[place].push(await call("simulator", given));
  return results.map((tries) => ({
    ...tries[0],
    nanoseconds: median(tries.map((each) => each.nanoseconds)),
  }));
}

function reportRatio(name, atMost, ours, theirs) {
  const detail = `${ours.nanoseconds.toFixed(1)} against ${theirs.nanoseconds.toFixed(1)} ns a bet`;
  report(name, ours.nanoseconds / theirs.nanoseconds, "×", { atMost }, detail);
}

test("a system against a loop written for it", async ({ page }) => {
  const plan = { ...DICE, ...MONEY, system: "martingale" };
  const [ours, byHand] = await race(
    await openHarness(page),
    ["simulated", RUNS, plan, "dice"],
    ["byHand", RUNS, plan],
  );
  expect([ours.bets, ours.nets]).toEqual([byHand.bets, byHand.nets]);
  reportRatio("A simulated martingale's time against a loop written for it", 4, ours, byHand);
});

test("long prize lists against Dice", async ({ page }) => {
  const [dice, plinko, slot] = await race(
    await openHarness(page),
    ["simulated", RUNS, { ...DICE, ...MONEY }, "dice"],
    ["simulated", RUNS, { ...MONEY, risk: "high" }, "plinko"],
    ["simulated", RUNS, MONEY, "scarab-spin"],
  );
  reportRatio("Simulated Plinko's time against Dice's", 1.5, plinko, dice);
  reportRatio("A simulated slot's time against Dice's", 1.5, slot, dice);
});

/** Milliseconds from following a link until the answer's margin is first at most each of `margins`. */
function timeToMargins([fragment, margins]) {
  return new Promise((resolve) => {
    const [started, times] = [performance.now(), []];
    const observer = new MutationObserver(() => {
      const margin = Number(document.querySelector("[data-testid=simulation]")?.dataset.margin);
      while (margin <= margins[times.length]) times.push(performance.now() - started);
      if (times.length < margins.length) return;
      observer.disconnect();
      resolve(times);
    });
    observer.observe(document.body, { subtree: true, attributes: true, childList: true });
    location.hash = fragment;
  });
}

test("first figures", async ({ page }) => {
  const tries = [];
  for (let round = 0; round < TRIES; round++) {
    await page.goto("about:blank");
    await page.goto("como-funciona/");
    await page.waitForTimeout(3000);
    const plan = link("simulador/dice", { ...DICE, ...MONEY, system: "martingale" });
    tries.push(await page.evaluate(timeToMargins, [plan, [1, 0.01]]));
  }
  report(
    "A plan of 1,000 bets: first figures",
    median(tries.map(([first]) => first)),
    "ms",
    { atMost: 300 },
    "",
  );
  report("The same: a margin of 0.01", median(tries.map(([, firm]) => firm)), "ms", { atMost: 1000 }, "");
});

test("three volatilities against Dice", async ({ page }) => {
  async function firstFigures(address) {
    await page.goto("about:blank");
    await page.goto("como-funciona/");
    await page.waitForTimeout(3000);
    await page.evaluate(() => {
      globalThis.longest = 0;
      new PerformanceObserver((tasks) => {
        for (const { duration } of tasks.getEntries())
          globalThis.longest = Math.max(globalThis.longest, duration);
      }).observe({ type: "longtask" });
    });
    const [first] = await page.evaluate(timeToMargins, [address, [1]]);
    await page.waitForSelector('[data-testid="simulation"][data-state="done"]');
    return [first, await page.evaluate(() => globalThis.longest)];
  }
  const [slots, dice] = [[], []];
  for (let round = 0; round < TRIES; round++) {
    slots.push(await firstFigures(link("volatilidad", { rtp: 96, ...MONEY })));
    dice.push(await firstFigures(link("simulador/dice", { ...DICE, ...MONEY })));
  }
  const [ofSlots, ofDice] = [slots, dice].map((tries) => median(tries.map(([first]) => first)));
  const detail = `${ofSlots.toFixed(0)} against ${ofDice.toFixed(0)} ms`;
  report("First figures for three volatilities against Dice's", ofSlots / ofDice, "×", { atMost: 2 }, detail);
  const longest = median(slots.map(([, task]) => task));
  report("The longest main-thread task meanwhile", longest, "ms", { atMost: 50 }, "0 if none reached 50");
});

test("the deepest progression against an ordinary one", async ({ page }) => {
  async function millisecondsFor(money) {
    await page.goto("about:blank");
    await page.goto(link("simulador/dice", { ...DICE, ...money, system: "martingale" }));
    await page.waitForSelector('[data-testid="simulation"][data-state="done"]');
    return page.evaluate(() => performance.now());
  }
  const [deepest, ordinary] = [[], []];
  for (let round = 0; round < TRIES; round++) {
    deepest.push(await millisecondsFor({ ...MONEY, stake: "0.00000001", balance: 1e12 }));
    ordinary.push(await millisecondsFor(MONEY));
  }
  const detail = `${median(deepest).toFixed(0)} against ${median(ordinary).toFixed(0)} ms`;
  report(
    "A martingale 66 doublings deep against one of 13",
    median(deepest) / median(ordinary),
    "×",
    { atMost: 2 },
    detail,
  );
});

test("memory", async ({ browser, baseURL }) => {
  async function megabytesFor(bets) {
    const page = await browser.newPage({ baseURL });
    await page.goto(link("simulador/dice", { ...DICE, stake: 1, bets }));
    await page.waitForSelector('[data-testid="simulation"][data-state="done"]', { timeout: 0 });
    const megabytes = await peakMemory(browser);
    await page.close();
    return megabytes;
  }
  const [short, long] = [await megabytesFor(1000), await megabytesFor(1_000_000)];
  const detail = `${long.toFixed(0)} against ${short.toFixed(0)} MB`;
  report("Peak memory, a plan of 1,000,000 bets against 1,000", long / short, "×", { atMost: 1.2 }, detail);
});
