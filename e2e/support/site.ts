import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { EXAMPLES } from "../../src/engine/games/all-games.fixtures.ts";
import { exampleOf } from "../../src/input/examples.ts";
import { BET, link } from "./bets.ts";

/** From the next load on. Fetching and compiling every other page's code would be most of a load's work. */
export const stopPrefetching = (context) =>
  context.addInitScript("globalThis.requestIdleCallback = () => {};");

/** Every test also fails on an uncaught error, or on a breach of the Content-Security-Policy. */
export const test = base.extend({
  prefetch: [false, { option: true }],
  async context({ context, prefetch }, use) {
    if (!prefetch) await stopPrefetching(context);
    await use(context);
  },
  async page({ page }, use) {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => message.text().includes("Content Security Policy") && faults.push(message.text()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

export { BET, expect, link };

/** Opens a game's worked example in the verifier or, if it has no fixtures, the page's own. */
export function exampleLink(game, extra = {}) {
  const { serverSeed, clientSeed, ...rest } = EXAMPLES[game]?.input ?? exampleOf(game);
  return link(`verificar/${game}`, {
    ...(serverSeed && { server: serverSeed, client: clientSeed }),
    ...rest,
    ...extra,
  });
}

export const field = (page, name) => page.locator(`[name="${name}"]`);

/** Goes to a section by the header, through its menu if need be. */
export async function openSection(page, name) {
  const section = page.locator("header a", { hasText: name });
  if (!(await section.isVisible())) await page.locator("header summary").click();
  await section.click();
}

/** Playwright's own returns early if the site happens to update the current entry, as it does after a scroll. */
export async function goBack(page) {
  const left = await page.evaluate(() => navigation.currentEntry.key);
  await page.goBack();
  await page.waitForFunction((key) => navigation.currentEntry.key !== key, left);
}

export async function outcomeOf(page) {
  return JSON.parse(await page.getByTestId("outcome-json").textContent());
}

export async function expectData(locator, values) {
  for (const [name, value] of Object.entries(values))
    await expect(locator).toHaveAttribute(`data-${name}`, String(value));
}

/** A file for the audit's input. `content` is records, text or bytes. */
export function archiveFile(name, content) {
  return {
    name,
    mimeType: "application/json",
    buffer: Buffer.from(Array.isArray(content) ? JSON.stringify(content) : content),
  };
}

export async function downloadText(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await download.path(), "utf8");
}

/** Makes every worker raise an error once the page has sent it `messages` messages. */
export function breakWorkersAfter(page, messages) {
  return page.addInitScript((limit) => {
    const post = Worker.prototype.postMessage;
    let sent = 0;
    Worker.prototype.postMessage = function (...message) {
      if (++sent > limit) this.dispatchEvent(new ErrorEvent("error"));
      else post.apply(this, message);
    };
  }, messages);
}

/** Runs `code` in every worker before its own script, which the site starts from a blob. */
export function prefixWorkers(page, code) {
  return page.addInitScript((prefix) => {
    globalThis.Blob = class extends Blob {
      constructor(parts, options) {
        super(options?.type?.includes("javascript") ? [`{${prefix}}`, ...parts] : parts, options);
      }
    };
  }, code);
}
