import { expect, expectData, field, goBack, link, test } from "../support/site.ts";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const simulations = (page) => page.getByTestId("simulation");
const answer = (page) => page.locator("#answer");

async function expectShares(page, name, shares) {
  await expect(simulations(page).and(page.locator("[data-state=done]"))).toHaveCount(shares.length);
  const found = await simulations(page).evaluateAll(
    (all, key) => all.map(({ dataset }) => +dataset[key]),
    name,
  );
  expect(found).toEqual(shares.map((share) => expect.closeTo(share, 1.7)));
}

async function type(page, values) {
  for (const [name, text] of Object.entries(values)) await field(page, name).fill(text);
}

test("an RTP alone gives three volatilities side by side, and a word gives one", async ({ page }) => {
  await page.goto("");
  await page.getByRole("link", { name: "Cuánto dura el saldo" }).tap();
  await expect(simulations(page)).toHaveCount(0);
  await type(page, { rtp: "96 %" });
  await expectShares(page, "broke", [0.187, 0.475, 0.692]);
  const boxes = await Promise.all((await simulations(page).all()).map((tile) => tile.boundingBox()));
  expect(new Set(boxes.map(({ y }) => y)).size).toBe(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expect(answer(page).getByText("tragamonedas típica con esas cifras")).toHaveCount(1);

  await field(page, "volatility").selectOption("extreme");
  await page.reload();
  await expectShares(page, "broke", [0.826]);
  await expect(answer(page).getByRole("heading")).toBeInViewport({ ratio: 0.99 });
  await expect(answer(page)).toContainText(/no le dura más de \d+ giros/);
  const chart = page.getByRole("slider", { name: /Dónde está el RTP/ });
  await chart.tap({ position: { x: 1, y: 40 } });
  await expect(chart).toHaveAttribute("aria-valuetext", /Premios de <1×: \d/);
});

test("figures that no slot has are refused, and a deviation out of reach is said", async ({ page }) => {
  await page.goto(link("volatilidad", { rtp: 96, top: 3 }));
  await expect(page.getByRole("alert")).toContainText("de 3,2× o más");
  await expect(simulations(page)).toHaveCount(0);
  await page.goto(link("volatilidad", { rtp: 96, top: 500, volatility: "extreme" }));
  await expect(answer(page)).toContainText("Se usa la más cercana, 11,6");
});

test("a hit frequency that could be a percentage or one in so many is asked about", async ({ page }) => {
  await page.goto("volatilidad/");
  await type(page, { bets: "1", hit: "2,5", rtp: "96" });
  await expect(page.getByRole("alert")).toContainText("dos cosas");
  await page.getByRole("link", { name: "¿Juegas con un bono?" }).tap();
  await expect(page.getByRole("button", { name: "2,5 %" })).toBeVisible();
  await goBack(page);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("dos cosas");
  await expect(simulations(page)).toHaveCount(0);
  await page.getByRole("link", { name: "English" }).tap();
  await expect(page.getByRole("button", { name: "1 in 2,5" })).toBeVisible();
  await page.getByRole("link", { name: "Español" }).tap();
  await page.getByRole("button", { name: "1 de cada 2,5" }).tap();
  await expect(field(page, "hit")).toHaveValue("1 de cada 2,5");
  await expect(simulations(page)).toHaveCount(3);
});

test("a game shows its hit rate and deviation, and a slot can be played with a system", async ({ page }) => {
  await page.goto(link("simulador/table", { prizes: "3.84:0.25", stake: 1, bets: 1 }));
  // 3.84 × √(0.25 × 0.75)
  await expect(answer(page)).toContainText(
    /en el 25,00.% de las apuestas, y su desviación, en apuestas, es de 1,66/,
  );
  await page.goto(link("simulador/slot", { rtp: 96, stake: 1, bets: 20, balance: 50, system: "martingale" }));
  await expect(simulations(page)).toHaveCount(3);
  await expect(answer(page)).toContainText(/no cambia el costo: \$4 .*Volatilidad alta\./);
});

test("a bonus is typed in its terms' own words, and leads with the lost deposits and the hours", async ({
  page,
}) => {
  await page.goto("");
  await page.getByRole("link", { name: "Qué exige un bono" }).tap();
  await type(page, { match: "200 %", upTo: "100", deposit: "100", times: "35x", stake: "1" });
  await expect(answer(page)).toContainText(/Falta.*qué hay que apostar/);
  await page.getByRole("radio", { name: "Solo el bono" }).tap();
  await expectShares(page, "cleared", [0.466, 0.292, 0.179]);
  await page.reload();
  const headline = answer(page).getByRole("heading", { level: 2 });
  await expect(headline).toContainText(
    /Entre 5\d y 8\d de cada 100 pierden su depósito de \$100.*unas 6 horas/,
  );
  await expect(headline).toBeInViewport({ ratio: 0.99 });
});

test("a bonus follows the player to another game, with its small print", async ({ page }) => {
  await page.goto(link("bono", { deposit: 1, amount: 1, times: 1, stake: 2, rtp: 96, volatility: "low" }));
  await page.getByTestId("plan-line").tap();
  await page.getByText("Retiro máximo y otra letra pequeña").tap();
  await type(page, { cap: "2,5" });
  await field(page, "sticky").tap();
  await page.getByText("Dónde lo juegas").tap();
  await page.getByRole("button", { name: /^Juego/ }).tap();
  await page.getByRole("dialog").getByRole("link", { name: "Roulette" }).tap();
  await expectData(simulations(page), { state: "done", cleared: 1 });
  // One spin on a colour: 18 in 37 have 4, less the bonus, and may take 2.50.
  await expect(answer(page)).toContainText(
    /promedio es de \+\$0,2[0-3], pero no es lo que recibe cada uno: 4[89] de.*viene del bono, no del juego/,
  );
});
