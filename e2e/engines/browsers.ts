/** Stock Firefox and WebKitGTK, which Playwright cannot drive, behind the few calls that the tests need. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { expect, vi } from "vitest";

async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.COTEJO_FIREFOX ?? "/usr/bin/firefox-esr",
    // Otherwise automation lifts the limit on address updates.
    extraPrefsFirefox: { "remote.prefs.recommended": false },
  });
  const page = await browser.newPage();

  // Puppeteer takes the site's `replaceState` on leaving for the reload, and returns with the old document still there.
  async function reload() {
    const old = await page.evaluate(() => performance.timeOrigin);
    await page.reload();
    const isReplaced = (origin) => performance.timeOrigin !== origin && document.readyState === "complete";
    await expect.poll(() => page.evaluate(isReplaced, old), { timeout: 30_000 }).toBe(true);
  }
  return {
    open: (url) => page.goto(url),
    reload,
    run: (script, ...values) => page.evaluate(script, ...values),
    type: (selector, text) => page.type(selector, text),
    upload: async (selector, path) => (await page.$(selector)).uploadFile(path),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webkit() {
  const port = await freePort();
  // "C" is a language that Intl refuses.
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, LC_ALL: "C" },
  });
  async function post(path, body = {}) {
    const reply = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/status`), 30_000);
  const { sessionId } = await post("", { capabilities: {} });
  const ask = (path, body) => post(`/${sessionId}${path}`, body);

  async function type(selector, text) {
    const [element] = Object.values(await ask("/element", { using: "css selector", value: selector }));
    await ask(`/element/${element}/value`, { text });
  }
  return {
    open: (url) => ask("/url", { url }),
    reload: () => ask("/refresh"),
    run: (script, ...args) => ask("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    type,
    upload: type,
    close: () => process.kill(-driver.pid),
  };
}

export const BROWSERS = { firefox, webkit };
