import { openWithoutScripts } from "../support/opening.ts";
import { BET, expect, field, goBack, openSection, outcomeOf, test } from "../support/site.ts";

const expectLanguage = (page, language) => expect(page.locator("html")).toHaveAttribute("lang", language);
const stored = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

test.describe("a chosen language", () => {
  for (const isReloaded of [false, true]) {
    test(`outlasts Back and a reload${isReloaded ? ", from another document too" : ""}`, async ({
      page,
      baseURL,
    }) => {
      await page.goto("en/cerraduras/");
      await expect(page.getByTestId("wallet")).toBeVisible();
      await (isReloaded ? page.goto("en/estimador-rtp/#rtp=90") : openSection(page, "RTP"));
      await expect(page.getByTestId("expected-loss")).toBeVisible();
      await page.getByRole("link", { name: "Español" }).click();
      await goBack(page);
      await expect(page).toHaveURL(`${baseURL}cerraduras/`);
      await page.reload();
      await expect(page.getByTestId("wallet")).toContainText("monedas");
    });
  }

  test("gives way to a link that is followed, but not to the home screen's icon", async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem("cotejo.language", "es"));
    await page.goto("en/cerraduras/");
    await expect(page.getByTestId("wallet")).toContainText("coins");
    await page.addInitScript(() => {
      window.matchMedia = (media) => ({ matches: media.includes("standalone") });
    });
    await page.goto("en/");
    await expectLanguage(page, "es");
  });
});

test.describe("before the script has come", () => {
  test("Calcular shows no answer to other figures, and is answered once it does", async ({ page }) => {
    const release = await openWithoutScripts(page, "estimador-rtp/");
    await page.getByTestId("estimator-bet").fill("5");
    await expect(page.getByTestId("expected-loss")).toBeHidden();
    await page.getByRole("button", { name: "Calcular" }).click();
    await expect(page.getByText("aún se está cargando")).toBeVisible();
    release();
    await expect(page.getByTestId("expected-loss")).toHaveText("200,00");
    await expect(page.getByTestId("expected-loss")).toBeVisible();
    await expect(page.getByText("aún se está cargando")).toBeHidden();
  });

  test("English keeps a link's figures", async ({ page }) => {
    const release = await openWithoutScripts(page, "estimador-rtp/#rtp=90&bet=5&spins=10&lang=es");
    await page.getByRole("link", { name: "English" }).click({ noWaitAfter: true });
    await expect(page).toHaveURL(/en\/estimador-rtp\/#rtp=90&bet=5&spins=10&lang=en$/);
    release();
    await expect(page.getByTestId("expected-loss")).toHaveText("5.00");
  });

  test("the language pressed is the one given, whichever was remembered", async ({ page }) => {
    await page.goto("como-funciona/");
    await page.evaluate(() => localStorage.setItem("cotejo.language", "en"));
    let release = await openWithoutScripts(page, "estimador-rtp/");
    await page.getByTestId("estimator-bet").fill("5");
    await page.getByRole("link", { name: "English" }).click();
    release();
    await expect(page.getByText("Press “Calculate”")).toBeVisible();

    release = await openWithoutScripts(page, "en/cerraduras/");
    await page.getByRole("link", { name: "Español" }).click({ noWaitAfter: true });
    await expect(page).not.toHaveURL(/en\//);
    release();
    await expect(page.getByTestId("wallet")).toContainText("monedas");
  });

  test("English keeps what was typed", async ({ page }) => {
    const release = await openWithoutScripts(page, "verificar/dice/");
    for (const name of ["server", "client", "nonce"]) await field(page, name).fill(BET[name]);
    await page.getByRole("link", { name: "English" }).click();
    release();
    await expectLanguage(page, "en");
    await expect(page).toHaveURL(/en\/verificar\/dice\/#server=0f6e/);
    expect(await outcomeOf(page)).toEqual({ roll: 59.67 });
  });
});

test.describe("a reload keeps", () => {
  test("the estimator's figures that were not calculated", async ({ page }) => {
    await page.goto("estimador-rtp/#rtp=90");
    await expect(page.getByTestId("expected-loss")).toHaveText("100,00");
    await page.getByTestId("estimator-bet").pressSequentially("2,");
    const typed = await page.getByTestId("estimator-bet").inputValue();
    for (let reloads = 0; reloads < 2; reloads++) {
      await page.reload();
      await expect(page.getByText("Pulsa «Calcular»")).toBeVisible();
      await expect(page.getByTestId("estimator-bet")).toHaveValue(typed);
    }
  });

  test("a seed typed an instant before, which goes into no storage", async ({ page }) => {
    await page.clock.install();
    await page.goto(`verificar/dice/#server=${BET.server}&nonce=3`);
    await expect(page.getByText("Falta: semilla del cliente")).toBeVisible();
    await page.clock.pauseAt(Date.now() + 60_000);
    await field(page, "client").pressSequentially(BET.client);
    expect(page.url()).not.toContain(BET.client);
    await page.reload();
    await page.clock.resume();
    expect(await outcomeOf(page)).toEqual({ roll: 59.67 });
    expect(page.url()).toContain(BET.client);
    expect(await stored(page)).toBe("[{},{}]");
  });
});
