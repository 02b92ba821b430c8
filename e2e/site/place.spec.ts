import { test as hosted, untilInstalled } from "../support/releases.ts";
import { BET, expect, field, goBack, openSection, stopPrefetching, test } from "../support/site.ts";

test.use({ viewport: { width: 390, height: 660 } });

const expectPlace = (page, top, path) => expect.poll(() => page.evaluate(() => scrollY), path).toBe(top);

hosted(
  "with the site stored for offline use, a reload and Back keep the place on every page",
  async ({ page, context, host }) => {
    await page.goto(`${host.address}como-funciona/`);
    await untilInstalled(page);
    await stopPrefetching(context);
    for (const [path, ready] of [
      ["como-funciona/", "h2"],
      [`verificar/mines/#${new URLSearchParams(BET)}`, "[data-testid=result]"],
      ["volatilidad/#rtp=96&bets=20&volatility=low", "[data-state=done]"],
      ["auditoria/#example=1", "[data-testid=audit-summary][data-state=done]"],
      ["cerraduras/", "[data-testid=wallet]"],
    ]) {
      const isReady = () => page.locator(`main ${ready}`).first().waitFor();
      await page.goto(host.address + path);
      await isReady();
      await page.evaluate(() => scrollTo(0, 777));
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await page.reload();
      await isReady();
      await expectPlace(page, 777, path);
      await page.locator("footer a[href*=predictores]").dispatchEvent("click");
      await page.getByTestId("guessing").waitFor();
      await expectPlace(page, 0, path);
      await goBack(page);
      await isReady();
      await expectPlace(page, 777, path);
    }
  },
);

test("a change of language and a reload keep the audit's example and the lock game's client seed", async ({
  page,
}) => {
  await page.goto("cerraduras/");
  await field(page.locator("[data-live]"), "client").fill("mine");
  await openSection(page, "Mi historial");
  await page.getByRole("button", { name: /ejemplo/ }).click();
  await page.getByRole("link", { name: "English" }).click();
  await page.reload();
  await expect(page.getByTestId("audit-summary")).toBeVisible();
  await goBack(page);
  await expect(field(page, "client")).toHaveValue("mine");
});

test("at 200 % zoom on a phone, the header fits, no page scrolls sideways and no word of the locks splits", async ({
  page,
}) => {
  await page.setViewportSize({ width: 195, height: 400 });
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  for (const path of [
    "",
    "en/",
    "predictores/",
    "bono/",
    "volatilidad/#rtp=96&bets=9",
    "simulador/",
    "auditoria/",
    "cerraduras/",
  ]) {
    await page.goto(path);
    await page.locator("[data-live]").waitFor();
    expect(await overflow(), path).toBe(0);
  }
  const lines = await page.locator("[data-lock] p:last-child, [data-lock] p:first-child").evaluateAll((all) =>
    all.map((each) => {
      const range = document.createRange();
      range.selectNodeContents(each);
      return range.getClientRects().length;
    }),
  );
  expect(Math.max(...lines)).toBe(1);
  await page.locator("header summary").click();
  for (const link of await page.locator("header a").all()) {
    const { x, width } = await link.boundingBox();
    expect([x >= 0, x + width <= 195]).toEqual([true, true]);
  }
});

test("the lock game opens with its title in sight", async ({ page }) => {
  await page.goto("cerraduras/");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(page.locator("h1")).toBeInViewport({ ratio: 1 });
});
