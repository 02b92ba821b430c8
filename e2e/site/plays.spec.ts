import { FIXTURES } from "../../src/engine/games/all-games.fixtures.ts";
import { valuesAt } from "../support/expected-paths.ts";
import { BET, exampleLink, expect, field, link, outcomeOf, test } from "../support/site.ts";

test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

const payout = (page) => page.getByTestId("payout");
const headline = (page) => page.getByTestId("result").getByRole("heading");
const button = (page, name) => page.getByTestId("result").getByRole("button", { name, exact: true });

async function tap(page, ...names) {
  for (const name of names) await button(page, name).tap();
}

/** A step is a button's name, an object of fields to type in, or a function. */
async function enter(page, game, step) {
  if (typeof step === "function") return step(page);
  if (typeof step === "string" || step instanceof RegExp) return tapInPlace(page, game, step);
  for (const [name, text] of Object.entries(step)) {
    await (name.startsWith("target") ? field(page, name).fill(text) : field(page, name).selectOption(text));
  }
}

/** What a touch board offers now. */
const CONTROLS = "button:enabled, [type=radio]";

/** The board's targets are large, and the one that is tapped stays put. */
async function tapInPlace(page, game, name) {
  const control = await button(page, name).elementHandle();
  const [before, sizes] = await control.evaluate((element, controls) => {
    element.scrollIntoView({ block: "center" });
    const offered = document.querySelector("[data-testid=board]").querySelectorAll(controls);
    const sides = [...offered].map((each) => Math.min(each.offsetWidth, each.offsetHeight));
    return [element.getBoundingClientRect().toJSON(), sides];
  }, CONTROLS);
  // Keno's eight columns share the card's 334 px.
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(game === "keno" ? 41 : 44);
  await control.tap();
  const after = await control.boundingBox();
  expect(Math.hypot(after.x - before.x, after.y - before.y), String(name)).toBeLessThan(1.5);
}

async function expectPayoutInSightOfStake(page, game) {
  // Chips are their own stake.
  if (["roulette", "baccarat", "zoo"].includes(game)) return;
  await field(page, "stake").evaluate((element) => element.scrollIntoView({ block: "center" }));
  await expect(page.getByTestId("payout-bar")).toBeInViewport({ ratio: 1 });
  await expect(page.getByTestId("payout-bar")).toContainText(/It pays [\d.]+ for 0\.00032768 staked/);
}

for (const [game, { example, play, page: shown }] of Object.entries(FIXTURES)) {
  test(`${game} opens by link with its board and working, and takes a play by touch`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(exampleLink(game, { lang: "en", stake: "0.00032768" }));
    expect(valuesAt(await outcomeOf(page), example.expected)).toEqual(example.expected);
    await expect.poll(() => page.getByTestId("board").ariaSnapshot()).toMatch(shown.board);
    await expect(page.getByTestId("rtp")).toContainText(/\d\d\.\d\d%/);

    await page.getByText("step by step").click();
    await page.getByText("Pay table", { exact: true }).click();
    await expect(page.getByText("Bytes 1 to 4", { exact: true }).first()).toBeVisible();
    await expect(page.getByRole("table").first()).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    if (!shown.touches) return expectPayoutInSightOfStake(page, game);

    await expect(headline(page)).not.toContainText(/pays|lost/i);
    await expect(payout(page)).toHaveCount(0);
    for (const step of shown.touches) await enter(page, game, step);
    await expect(headline(page)).toContainText(shown.says);
    await expect(page.getByTestId("payout-bar")).toBeInViewport({ ratio: 1 });
    await expectPayoutInSightOfStake(page, game);
    await page.reload();
    expect(Number(await payout(page).getAttribute("data-multiplier"))).toBeCloseTo(play[1], 10);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}

// By node:crypto, these seeds deal J J A 7 K 3: split, one hand beats the soft 18 and the other loses.
const SPLIT = { server: "a", client: "a", nonce: 8529 };

test("Blackjack offers only the legal buttons, through insurance and a split, and counts the money", async ({
  page,
}) => {
  const offered = page.getByRole("group", { name: "¿Qué hiciste?" }).locator("button:enabled");
  await page.goto(link("verificar/blackjack", { ...SPLIT, stake: "10" }));
  await expect(offered).toHaveText(["Seguro", "Sin seguro"]);
  await tap(page, "Seguro");
  await expect(offered).toHaveText(["Pedir", "Plantarse", "Doblar", "Dividir"]);
  await tap(page, "Dividir", "Plantarse");
  await expect(payout(page)).toHaveCount(0);
  await tap(page, "Plantarse");
  await expect(offered).toHaveCount(0);
  await expect(payout(page)).toContainText("Apostaste 25,00 en total; con estos datos, el pago es de 20,00");
  await expect(page.getByTestId("doubt")).toHaveAttribute("data-doubt", "split-order");
  await expect(
    page.getByText("Las cartas, en su orden de salida").locator("..").getByRole("img").first(),
  ).toBeVisible();
});

test("undo takes back one touch, also in a play that came in a link; start over can be undone", async ({
  page,
}) => {
  await page.goto(exampleLink("flip", { guesses: "heads,heads" }));
  await tap(page, "Deshacer");
  await expect(payout(page)).toHaveAttribute("data-multiplier", "1.96");
  await tap(page, "Cruz");
  await expect(payout(page)).toHaveAttribute("data-multiplier", "0");
  await tap(page, "Desde cero");
  await expect(payout(page)).toHaveCount(0);
  await tap(page, "Deshacer", "Deshacer");
  await expect(payout(page)).toHaveAttribute("data-multiplier", "1.96");
});

test("Hilo shows the running multiplier, and skips alone have no verdict", async ({ page }) => {
  await page.goto(exampleLink("hilo", { start: "2S", guesses: "skip" }));
  await expect(button(page, "Saltar")).toBeVisible();
  await expect(payout(page)).toHaveCount(0);
  await tap(page, "Menor o igual", "Menor o igual");
  await expect(page.getByTestId("board")).toContainText(/1,61×.*3,49×/);
});

test("Video Poker gives no verdict until it is told that no card was held", async ({ page }) => {
  await page.goto(exampleLink("video-poker"));
  await tap(page, "No conservé ninguna");
  await page.reload();
  await expect(payout(page)).toHaveAttribute("data-multiplier", "0");
});

test("an eleventh Keno pick is refused aloud, and the ten stay", async ({ page }) => {
  await page.goto(exampleLink("keno", { picks: "1,2,3,4,5,6,7,8,9,10" }));
  await tap(page, "11");
  await expect(page.getByRole("alert")).toContainText("el máximo es 10");
  await expect(page.getByRole("button", { pressed: true })).toHaveCount(10);
});

for (const [game, params, cause] of [
  ["blackjack", { actions: "split" }, "«dividir»"],
  ["blackjack", { actions: "stand,hit" }, "antes de «pedir»"],
  ["hilo", { start: "KS", guesses: "higher" }, "«mayor»"],
  ["dragon-tower", { picks: "1,7" }, "«7»"],
  ["pump", { steps: 99 }, "el máximo es 24"],
  ["roulette", { chips: "split1:5" }, "«split1»"],
  ["primedice", { target1: 50, target2: 20 }, "mayor que el número anterior"],
  ["dice", { target: 100 }, "99,99"],
]) {
  test(`${game} names the impossible ${JSON.stringify(params)}, and still shows the draw`, async ({
    page,
  }) => {
    await page.goto(exampleLink(game, params));
    await expect(page.getByTestId("result").getByRole("alert")).toContainText(cause);
    await expect(page.getByTestId("board").locator("svg, button").first()).toBeVisible();
    await expect(page.getByTestId("outcome-json")).toHaveCount(1);
    await expect(payout(page)).toHaveCount(0);
  });
}

test("a game without choices has its payout at once, in money too", async ({ page }) => {
  await page.goto(exampleLink("cases", { stake: "2,5" }));
  await expect(payout(page)).toHaveAttribute("data-multiplier", "2");
  await expect(payout(page)).toContainText("Apostaste 2,50; con estos datos, el pago es de 5,00");
});

test("a pay table stars the prizes that nothing confirms, and marks only what was played", async ({
  page,
}) => {
  await page.goto(exampleLink("dragon-tower"));
  await page.getByText("Tabla de pagos").tap();
  await expect(page.getByRole("cell", { name: /\*$/ })).toHaveText(["7,34×*", "9,79×*"]);
  await expect(page.getByTestId("board")).toContainText(/7,34×\*.*Los premios con \*/);
  await page.goto(link("verificar/hilo", BET));
  await page.getByText("Tabla de pagos").tap();
  await expect(page.getByRole("row")).toHaveCount(14);
  await expect(page.locator("tr[aria-current]")).toHaveCount(0);
});

async function tapTwice(page, name) {
  await button(page, name).evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await button(page, name).boundingBox();
  for (const _ of [1, 2]) await page.touchscreen.tap(x + width / 2, y + height / 2);
}

test("a second tap repeats a Hilo guess, and does nothing after declining insurance", async ({ page }) => {
  await page.goto(exampleLink("hilo", { start: "KS" }));
  await expect(page.getByRole("group", { name: /Qué elegiste/ }).getByRole("button")).toHaveText([
    "Igual",
    "Menor",
    "Saltar",
  ]);
  await tapTwice(page, "Menor");
  await expect(page).toHaveURL(/guesses=lower%2ClowerEqual$/);

  await page.goto(link("verificar/blackjack", SPLIT));
  await expect(page.getByTestId("board")).toContainText("Crupier: 11");
  await tapTwice(page, "Sin seguro");
  await expect(page).toHaveURL(/actions=noInsurance$/);
});

test("a chip of any value leaves its number readable, and one can be taken off by itself", async ({
  page,
}) => {
  await page.goto(exampleLink("roulette"));
  await field(page, "chip").fill("0,00032768");
  await tap(page, "Pleno al 33", "Pleno al 32", /^Pleno al 33/, "Rojo");
  const spot = button(page, /^Pleno al 33/);
  expect(await spot.evaluate((cell) => cell.lastChild.offsetWidth)).toBeLessThanOrEqual(16);
  await field(page, "chip").fill("7");
  await tap(page, "Quitar una ficha: pleno al 33");
  await tapTwice(page, "Quitar todo: pleno al 32");
  await expect(page.getByTestId("payout-bar")).toHaveText("Paga 0,01179648 por 0,00065536 apostados");

  await field(page, "chip").fill("1.000");
  await tap(page, "Pleno al 36");
  await expect(page.getByRole("alert")).toBeInViewport();
});

test("insurance and a bought bonus name their units", async ({ page }) => {
  await page.goto(link("verificar/blackjack", { ...SPLIT, actions: "insurance,stand" }));
  await expect(headline(page)).toContainText("Paga 1,3333× de todo lo apostado (1,5 apuestas)");
  await field(page, "stake").fill("10");
  await expect(page.getByTestId("payout-bar")).toHaveText("Paga 20,00 por 15,00 apostados");

  await page.goto(link("verificar/tome-of-life", { ...BET, bought: true }));
  const [total] = /[\d,]+×(?= la apuesta)/.exec(await headline(page).textContent());
  await tap(page, "Giro anterior");
  await field(page, "stake").fill("2");
  await expect(page.getByText("Acumulado hasta este giro").locator("..")).toContainText(total);
});

test("Start over keeps Keno's risk, a Bars pick moves, and the next nonce drops moves but keeps a ticket", async ({
  page,
}) => {
  await page.goto(exampleLink("keno", { risk: "high", picks: "1,2" }));
  await page.getByRole("button", { name: "Nonce siguiente" }).tap();
  await expect(page.getByRole("button", { pressed: true })).toHaveCount(2);
  await tap(page, "Desde cero");
  await expect(field(page, "risk")).toHaveValue("high");

  await page.goto(link("verificar/bars", { ...BET, picks: 0 }));
  await page.getByTestId("board").locator(CONTROLS).nth(7).tap();
  await expect(page).toHaveURL(/picks=7$/);

  await page.goto(link("verificar/blackjack", { ...SPLIT, actions: "insurance,split" }));
  await page.getByRole("button", { name: "Nonce siguiente" }).tap();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(button(page, "Deshacer")).toBeDisabled();
});
