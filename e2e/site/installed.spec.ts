import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ALL_RECORDS } from "../../src/engine/audit/records.fixtures.ts";
import { GAME_IDS } from "../../src/engine/games/registry.ts";
import { choose, expectReport } from "../support/audit.ts";
import { doEveryJob } from "../support/jobs.ts";
import { buildNextRelease, NEXT, scratchFolder, test, untilInstalled } from "../support/releases.ts";
import { archiveFile, BET, expect, expectData, openSection, stopPrefetching } from "../support/site.ts";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const release = (page) => page.getByTestId("release");
const update = (page) => page.getByRole("button", { name: "Actualizar" });
const comeBackTo = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

async function install(page, address) {
  await page.goto(address);
  await untilInstalled(page);
  await expect(release(page)).toContainText(version);
  await expect(page.getByTestId("update")).toHaveCount(0);
}

test("after one visit, every page opens and reloads with the host gone", async ({ page, context, host }) => {
  await install(page, `${host.address}como-funciona/`);
  await expect(page.getByText("ya puede abrir Cotejo sin conexión")).toBeVisible();
  await host.close();
  await stopPrefetching(context);
  await page.getByText("Descargar Cotejo").click();
  await expect(page.getByRole("alert")).toContainText("No se ha podido descargar");
  await page.goto(`${host.address}en/verificar/roulette#${new URLSearchParams(BET)}`);
  await expect(page.getByTestId("result")).toContainText("The ball lands on 22");
  await page.goto(host.address);
  await doEveryJob(page, async () => {
    await page.reload();
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  });
});

test("the browser finds the site fit for the home screen, from any page", async ({
  page,
  context,
  baseURL,
}) => {
  await page.goto("en/verificar/mines/");
  await untilInstalled(page);
  await openSection(page, "My history");
  const browser = await context.newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], `${baseURL}en/`, baseURL]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await page.getByRole("link", { name: "Español" }).click();
  await expect.poll(async () => (await browser.send("Page.getAppManifest")).manifest.startUrl).toBe(baseURL);
});

test.describe("a new release", () => {
  test.describe.configure({ mode: "default" });
  let folder = "";
  let next = "";
  test.beforeAll(() => {
    folder = scratchFolder();
    next = buildNextRelease(folder);
  });
  test.afterAll(() => rmSync(folder, { recursive: true }));

  test("is offered, and taking it keeps the bet and leaves another tab's audit alone", async ({
    page,
    context,
    host,
  }) => {
    await install(page, `${host.address}verificar/dice/#${new URLSearchParams(BET)}`);
    const other = await context.newPage();
    await install(other, `${host.address}auditoria/`);
    await choose(other, archiveFile("day.json", ALL_RECORDS));
    await expectReport(other, { total: 15 });

    host.publish(next);
    await comeBackTo(page);
    await update(page).click();
    await expect(release(page)).toContainText(NEXT.version);
    await expect(page.getByTestId("outcome-json")).toHaveText('{"roll":59.67}');
    await expect(page.getByTestId("update")).toHaveCount(0);

    await expect(other.getByTestId("update")).toContainText("cuando acabes con tu auditoría");
    await expect(update(other)).toBeDisabled();
    await expect(release(other)).toContainText(version);
    await other.getByTestId("audit-keep").check();
    await update(other).click();
    await expect(release(other)).toContainText(NEXT.version);
    await expectReport(other, { total: 15 });
  });

  test("waits for a round, and if put off is taken when the site next opens", async ({ page, host }) => {
    await page.clock.install();
    await install(page, `${host.address}cerraduras/`);
    host.publish(next);
    await expect(async () => {
      await page.clock.fastForward("01:00:00");
      await expect(update(page)).toBeEnabled({ timeout: 3000 });
    }).toPass();

    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    await page.getByTestId("lock-start").click();
    await expectData(page.getByTestId("wallet"), { round: "active" });
    await expect(update(page)).toBeDisabled();
    await page.clock.resume();
    await expect(update(page)).toBeEnabled();

    await page.getByRole("button", { name: "Más tarde" }).click();
    await expect(page.getByTestId("update")).toHaveCount(0);
    await expect(release(page)).toContainText(version);
    await page.reload();
    await expect(release(page)).toContainText(NEXT.version);
  });

  test("that was put off is only offered, if the player has begun typing before it takes over", async ({
    page,
    host,
  }) => {
    await install(page, `${host.address}estimador-rtp/`);
    host.publish(next);
    await comeBackTo(page);
    await expect(update(page)).toBeVisible();
    await page.addInitScript(() => {
      const post = ServiceWorker.prototype.postMessage;
      ServiceWorker.prototype.postMessage = function (message) {
        addEventListener("input", () => post.call(this, message), { once: true });
        window.asked = true;
      };
    });
    await page.reload();
    await page.waitForFunction(() => window.asked);
    await page.getByTestId("estimator-rtp").fill("91");
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      while (registration.waiting || registration.active.state !== "activated")
        await new Promise(requestAnimationFrame);
    });
    await expect(update(page)).toBeVisible();
    await expect(page.getByTestId("estimator-rtp")).toHaveValue("91");
  });

  for (const [fault, file, answer] of [
    ["the old shell", () => "shell.txt", "dist/shell.txt"],
    [
      "a page for the script",
      () => `assets/${readdirSync(join(next, "assets")).find((name) => /^index.*js$/.test(name))}`,
      "dist/index.html",
    ],
  ]) {
    test(`is not installed while the host gives ${fault}, and is once the host is right`, async ({
      page,
      host,
    }) => {
      await install(page, `${host.address}estimador-rtp/`);
      host.publish(next);
      writeFileSync(join(host.folder, file()), readFileSync(answer));
      const ending = await page.evaluate(async () => {
        const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
        return new Promise((resolve) =>
          installing.addEventListener("statechange", () => resolve(installing.state)),
        );
      });
      expect(ending).toBe("redundant");
      await page.reload();
      await expect(release(page)).toContainText(version);
      await expect(page.getByTestId("expected-loss")).toHaveText("40,00");

      host.publish(next);
      await expect(async () => {
        await comeBackTo(page);
        await expect(update(page)).toBeVisible({ timeout: 3000 });
      }).toPass();
      await update(page).click();
      await expect(release(page)).toContainText(NEXT.version);
    });
  }

  test("built with a public address, has canonical links, a sitemap and an absolute image", async ({
    page,
    host,
  }) => {
    host.publish(next);
    await page.goto(`${host.address}en/verificar/mines/`);
    const canonical = page.locator("link[rel=canonical]");
    await expect(canonical).toHaveAttribute("href", `${NEXT.address}en/verificar/mines/`);
    await expect(page.locator("link[hreflang=es]")).toHaveAttribute(
      "href",
      `${NEXT.address}verificar/mines/`,
    );
    await expect(page.locator('[property="og:image"]')).toHaveAttribute("content", `${NEXT.address}icon.png`);
    await page.getByRole("link", { name: "See an example" }).click();
    await expect(canonical).toHaveCount(0);

    const listed = readFileSync(join(next, "sitemap.xml"), "utf8").match(/(?<=<loc>)[^<]+/g);
    // In two languages: ten sections, each game twice, and the simulator of a table.
    expect(new Set(listed).size).toBe(2 * (10 + 2 * GAME_IDS.length + 1));
    expect(listed).toEqual(expect.arrayContaining([NEXT.address, `${NEXT.address}en/estimador-rtp/`]));
    expect(readFileSync(join(next, "robots.txt"), "utf8")).toContain(`Sitemap: ${NEXT.address}sitemap.xml`);
  });
});
