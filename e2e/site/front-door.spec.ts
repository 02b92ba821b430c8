import { expect, expectData, field, goBack, test } from "../support/site.ts";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, locale: "es-ES" });

const door = (page, name) => page.getByRole("main").getByRole("link", { name });

for (const [path, purpose, links] of [
  [
    "",
    /trampa el casino/,
    ["Ver un ejemplo", "Revisar mi historial", "Simular apuestas", "Costo de tragamonedas"],
  ],
  ["en/", /casino cheat/, ["See an example", "Check my history", "Simulate my bets", "What a slot costs"]],
]) {
  test(`the first screen of /${path} says what the site is for, under one row, and offers its three jobs`, async ({
    page,
  }) => {
    await page.goto(path);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(purpose);
    for (const part of [page.getByTestId("paste-box"), ...links.map((name) => door(page, name))])
      await expect(part).toBeInViewport({ ratio: 1 });
    expect((await page.locator("header").boundingBox()).height).toBeLessThan(60);
  });
}

test("a visitor with no seeds learns what one is, and sees a bet, an audit and a simulation end", async ({
  page,
}) => {
  await page.goto("");
  await page.getByText("¿Qué es una semilla?").tap();
  await expect(page.getByText("Un código del que salen")).toBeInViewport({ ratio: 1 });
  await door(page, "Ver un ejemplo").tap();
  await expectData(page.getByTestId("payout"), { multiplier: 2 });
  await expect(page.getByTestId("payout")).toBeInViewport();

  await goBack(page);
  await door(page, "Ver uno de ejemplo").tap();
  await expect(page.getByText("Ejemplo generado por Cotejo")).toBeInViewport();
  await expect(page.getByTestId("audit-summary")).toContainText("Perdiste");

  await goBack(page);
  await door(page, "Simular apuestas").tap();
  await expect(page.getByTestId("simulation")).toContainText("de cada 100");
});

test("the player's own hash, typed over the example, is not held against its seed", async ({ page }) => {
  await page.goto("");
  await door(page, "Ver un ejemplo").tap();
  await field(page, "commitment").fill("a".repeat(64));
  await expect(page.getByText("Falta: semilla del servidor")).toBeVisible();
  await expect(page).toHaveURL(/#commitment=a+$/);
});

test("what is missing is said only once the visitor has begun", async ({ page }) => {
  for (const path of ["", "verificar/mines/", "historial/dice/"]) {
    await page.goto(path);
    await expect(field(page, "server")).toBeVisible();
    await expect(page.getByText("Falta:")).toHaveCount(0);
    await field(page, "client").fill("mía");
    await expect(page.getByText("Falta: semilla del servidor")).toBeVisible();
  }
});

test("the menu closes on a choice, on a touch elsewhere and on Escape", async ({ page }) => {
  await page.goto("cerraduras/");
  await expect(page.getByTestId("wallet")).toBeVisible();
  const guide = page.locator("header").getByText("Cómo funciona");
  for (const close of [
    () => page.touchscreen.tap(20, 500),
    () => page.keyboard.press("Escape"),
    () => guide.tap(),
  ]) {
    await page.locator("header summary").tap();
    await expect(guide).toBeInViewport({ ratio: 1 });
    await close();
    await expect(guide).toBeHidden();
  }
  await expect(page).toHaveURL(/como-funciona\/$/);
});

test("every game in the list has a drawing of its own", async ({ page }) => {
  await page.goto("");
  const list = page.getByRole("navigation", { name: "Todos los juegos" });
  const drawings = await list
    .locator("a path")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  expect(new Set(drawings).size).toBe(await list.getByRole("link").count());
});
