import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { doEveryJob } from "../support/jobs.ts";
import { BET, expect, expectData, link, openSection, prefixWorkers, test } from "../support/site.ts";

test.use({ prefetch: true });

test("the downloaded copy has the hash shown, and does every job from a disk", async ({
  page,
  context,
}, info) => {
  await page.goto("");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Descargar Cotejo").click(),
  ]);
  const path = info.outputPath("cotejo.html");
  await download.saveAs(path);
  await expect(page.locator("footer")).not.toContainText(/[0-9a-f]{64}/);
  await page.getByText("Comprobar la descarga").click();
  await expect(page.getByTestId("offline-hash")).toHaveText(
    createHash("sha256").update(readFileSync(path)).digest("hex"),
  );

  await context.setOffline(true);
  await page.goto(pathToFileURL(path).href);
  const requests = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await doEveryJob(page);
  expect(requests).toEqual([]);
});

test("a link copied from the offline copy gives away no path", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  await page.goto(pathToFileURL("dist/cotejo.html").href + link("verificar/dice", BET));
  await page.getByText("Copiar enlace").click();
  expect(await page.evaluate(() => window.copied)).toBe(`cotejo.html${link("verificar/dice", BET)}`);
});

test("a loaded page does every job after the connection drops", async ({ page, context }) => {
  await page.goto("");
  const scripts = readdirSync("dist/assets").filter((file) => file.endsWith(".js"));
  const loaded = () =>
    page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name.split("/").pop()));
  await expect.poll(loaded).toEqual(expect.arrayContaining(scripts));
  await context.setOffline(true);
  await doEveryJob(page);
});

test("a part that cannot be loaded leaves a message and a way on", async ({ page }) => {
  await page.route(/audit-page|all-boards/, (route) => route.abort());
  await page.goto(link("verificar/roulette", BET));
  await expect(page.getByRole("alert")).toContainText("no se ha podido mostrar");
  await page.getByRole("link", { name: "Ir al verificador" }).click();
  await expect(page.getByText("Dónde están tus datos")).toBeVisible();

  await openSection(page, "Mi historial");
  await expect(page.getByRole("alert")).toContainText("no se ha podido mostrar");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Recargar" }).click();
  await expect(page.getByTestId("audit-seeds")).toBeVisible();
});

test("a part that failed to load in the background is fetched again when it is needed", async ({ page }) => {
  await page.route(/estimator-page/, (route) => route.abort(), { times: 1 });
  const last = page.waitForResponse(/guide-page/);
  await page.goto("");
  await last;
  await openSection(page, "Estimador RTP");
  await expect(page.getByTestId("expected-loss")).toHaveText("40,00");
});

test("a page that throws leaves a message and a way on", async ({ page }) => {
  await page.addInitScript(() => {
    TextEncoder.prototype.encode = () => {
      throw new Error("Broken on purpose");
    };
  });
  await page.goto(link("verificar/dice", BET));
  await expect(page.getByRole("alert")).toContainText("no se ha podido mostrar");
  await page.getByRole("link", { name: "Ir al verificador" }).click();
  await expect(page.getByText("Dónde están tus datos")).toBeVisible();
});

test("without its script, or on an unknown address, the screen is not blank", async ({ page }) => {
  await page.goto("#/nada");
  await expect(page.getByRole("heading", { name: "Esta página no existe" })).toBeVisible();
  await page.route(/\.js$/, (route) => route.abort());
  await page.reload();
  await expect(page.getByText("no ha podido arrancar")).toBeVisible();
});

for (const [kernel, before, modules] of [
  ["WebAssembly", "", 1],
  ["the plain kernel, where WebAssembly is turned off", "delete globalThis.WebAssembly;", 0],
]) {
  test(`from a disk, the offline copy replays with ${kernel}`, async ({ page }) => {
    const started = [];
    page.on("console", (message) => message.text() === "instantiated" && started.push(message));
    await prefixWorkers(
      page,
      `const { Instance } = WebAssembly;
      WebAssembly.Instance = class extends Instance { constructor(module) { super(module); console.log("instantiated"); } };
      ${before}`,
    );
    const search = { server: BET.server, client: BET.client, to: 99, seen: 59.67 };
    await page.goto(pathToFileURL("dist/cotejo.html").href + link("historial/dice", search));
    await expectData(page.getByTestId("replay-summary"), { state: "done", scanned: 100, matches: 1 });
    expect(started).toHaveLength(modules);
  });
}
