import { readdirSync } from "node:fs";
import { test as tolerant } from "@playwright/test";
import { CRASH_602162 } from "../support/bets.ts";
import { doEveryJob } from "../support/jobs.ts";
import { test, untilInstalled } from "../support/releases.ts";
import { BET, expect, stopPrefetching } from "../support/site.ts";

const OWN_FILES = readdirSync("dist", { recursive: true }).map((file) => file.replace(/index\.html$/, ""));
const SECRETS = new RegExp(`${BET.server}|${BET.client}|${CRASH_602162}`);

for (const serviceWorkers of ["allow", "block"]) {
  test.describe(`service worker: ${serviceWorkers}`, () => {
    test.use({ serviceWorkers });

    test("typing into every page and reloading it asks only for the site's files, and sends or stores no seed", async ({
      page,
      context,
      host,
    }) => {
      const asked = [];
      context.on("request", (request) => asked.push(request.url()));
      await page.goto(`${host.address}verificar/dice/#${new URLSearchParams(BET)}`);
      if (serviceWorkers === "allow") await untilInstalled(page);
      await stopPrefetching(context);
      await doEveryJob(page, () => page.reload());
      await page.goto(`${host.address}en/historial/dice/#${new URLSearchParams({ ...BET, to: 5 })}`);
      await page.getByRole("link", { name: "A roll of 59.67" }).first().click();
      await page.reload();
      await expect(page.getByTestId("result")).toBeVisible();

      expect(
        asked.filter((url) => !url.replace(/^blob:/, "").startsWith(new URL(host.address).origin)),
      ).toEqual([]);
      // The host's own log, which has the worker's requests too.
      expect(host.requests.length).toBeGreaterThan(20);
      for (const { method, url, headers } of host.requests) {
        expect(OWN_FILES).toContain(url.replace("/cotejo/", ""));
        expect([method, headers.cookie]).toEqual(["GET", undefined]);
        expect([undefined, `${host.address}sw.js`]).toContain(headers.referer);
        expect(JSON.stringify(headers)).not.toMatch(SECRETS);
      }

      expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["cotejo.wallet"]);
      const cached = await page.evaluate(async () => {
        const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
      });
      expect(cached.length > 20).toBe(serviceWorkers === "allow");
      for (const url of cached)
        expect(OWN_FILES).toContain(url.replace(host.address, "").replace(/\?__WB_REVISION__=\w+$/, ""));
    });
  });
}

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
