import { test } from "@playwright/test";
import { EXAMPLES } from "../../src/engine/games/all-games.fixtures.ts";
import { exampleLink, field } from "../support/site.ts";
import { median, report } from "./measure.ts";

const KEYS = "abcdefghijklmno";

/** For each key typed: the milliseconds until its frame is drawn, and whether that frame had the new result. */
async function typeInto(page, game) {
  await page.goto(exampleLink(game));
  await page.waitForLoadState("networkidle");
  const input = field(page, EXAMPLES[game].input.hash ? "salt" : "client");
  await input.evaluate((node) => {
    const outcome = () => document.querySelector('[data-testid="outcome-json"]').textContent;
    node.onkeydown = ({ timeStamp }) => {
      const before = outcome();
      window.drawn = new Promise((resolve) => {
        requestAnimationFrame(() => {
          const fresh = outcome() !== before;
          setTimeout(() => resolve({ fresh, milliseconds: performance.now() - timeStamp }));
        });
      });
    };
  });
  const keys = [];
  for (const key of KEYS) {
    await input.press(key);
    keys.push(await page.evaluate(() => drawn));
  }
  return {
    late: keys.filter((key) => !key.fresh).length,
    milliseconds: median(keys.map((key) => key.milliseconds)),
  };
}

test("keystroke to result", async ({ page, context }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const dice = await typeInto(page, "dice");
  report(
    "Keys in Dice whose result missed the next frame",
    dice.late,
    "keys",
    { atMost: 0 },
    `${dice.milliseconds.toFixed(0)} ms from key to drawn frame`,
  );

  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = [];
  for (const game of Object.keys(EXAMPLES)) times.push([(await typeInto(page, game)).milliseconds, game]);
  const [slowest, game] = times.reduce((a, b) => (b[0] > a[0] ? b : a));
  report(
    "Keystroke to result, slowest game, CPU slowed four times",
    slowest,
    "ms",
    { atMost: 100 },
    `${game}; ${median(times.map(([time]) => time)).toFixed(0)} ms in the median game`,
  );
});
