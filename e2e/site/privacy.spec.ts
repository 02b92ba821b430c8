import { readdirSync } from "node:fs";
import { test as tolerant } from "@playwright/test";
import { doEveryJob } from "../support/jobs.ts";
import { BET, expect, test } from "../support/site.ts";

test("typing into every page and reloading it asks only for the site's files, and sends no seed", async ({
  page,
  context,
  baseURL,
}) => {
  const requests = [];
  context.on("request", (request) => requests.push(request));
  await page.goto("");
  await doEveryJob(page, () => page.reload());

  const ownFiles = ["", ...readdirSync("dist/assets").map((file) => `assets/${file}`)].map(
    (path) => baseURL + path,
  );
  const sent = requests.filter((request) => !request.url().startsWith("blob:"));
  expect(sent.length).toBeGreaterThan(20);
  for (const request of sent) {
    expect(ownFiles).toContain(request.url());
    const headers = await request.allHeaders();
    expect([request.method(), headers.referer || undefined, headers.cookie]).toEqual([
      "GET",
      undefined,
      undefined,
    ]);
    expect(JSON.stringify(headers)).not.toMatch(new RegExp(`${BET.server}|${BET.client}`));
  }
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["cotejo.wallet"]);
});

// Breaches the policy on purpose, towards the test's own server, which the usual `test` would fail.
tolerant("the policy forbids connections, foreign sources and inline script", async ({ page }) => {
  await page.goto("");
  await page.evaluate(() => {
    window.breaches = [];
    addEventListener("securitypolicyviolation", (event) => breaches.push(event.effectiveDirective));
    fetch("index.html").catch(() => {});
    new Image().src = `http://127.0.0.1:${location.port}/foreign.png`;
    document.head.append(
      Object.assign(document.createElement("script"), { textContent: "window.ran = true" }),
    );
  });
  await expect
    .poll(() => page.evaluate(() => breaches.sort()))
    .toEqual(["connect-src", "img-src", "script-src-elem"]);
});
