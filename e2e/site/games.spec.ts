import { createHmac } from "node:crypto";
import { EXAMPLES } from "../../src/engine/games/examples.fixtures.ts";
import { valuesAt } from "../support/expected-paths.ts";
import { BET, exampleLink, expect, field, link, outcomeOf, test } from "../support/site.ts";

/** What each board must show or say for its worked example, in English. */
const BOARDS = {
  baccarat:
    /Player: 9 · wins.*queen of spades.*10 of diamonds.*9 of hearts.*Banker: 5.*5 of spades.*jack of hearts/s,
  bars: /0 0\.6×.*1 0\.4×.*3 3×.*29 0\.6×/s,
  blackjack: /Dealer: 6.*4 of clubs.*2 of clubs.*Player: 14.*4 of hearts.*queen of hearts/s,
  "blue-samurai": /Reel 1: samurai, rhombus, drop\..*Reel 5: drop, rhombus, drop/,
  cases: /img "The case pays 2\.00×"/,
  chicken: /12 2\.45× safe.*13 loses/s,
  crash: /img "The round reaches 7\.74×"/,
  darts: /img "The dart hits dark grey and pays 0\.50×".*0\.709/s,
  diamonds: /blue.*yellow.*green.*pink.*yellow/s,
  dice: /img "A roll of 28\.07"/,
  "dragon-tower": /tile 0: egg.*1: egg.*2: egg.*3: empty.*1\.31×/s,
  drill: /Drill 1: 2\.94×.*Drill 2: 1\.77×.*Drill 3: 6\.10×/s,
  flip: /4 heads.*5 tails.*20 tails/s,
  hilo: /8 of diamonds.*6 of spades.*5 of spades.*5 of clubs/s,
  keno: /"2".*"3 ?, drawn".*"37 ?, drawn".*"38"/s,
  limbo: /img "A result of 17\.41×"/,
  mines: /"8 ?, mine".*"9 ?, gem".*"10 ?, mine"/s,
  moles: /Round 1, hole 5: mole.*Round 2, hole 0: mole/s,
  packs: /#128 uncommon.*#122.*#205 common.*#207.*#214/s,
  plinko: /Pays 0\.50×, in slot 6: (left|right)/,
  primedice: /img "A roll of 23\.22"/,
  pump: /9 1\.53× safe.*10 loses/s,
  "rock-paper-scissors": /1 paper.*2 rock.*3 scissors/s,
  roulette: /img "The ball lands on 33"/,
  "scarab-spin": /Reel 1: 9, 10, scatter\..*2 scatters → 2\.00×/s,
  slide: /img "The round reaches 1\.39×"/,
  snakes: /Roll 1: \d \+ \d, 1\.10×\*\. Roll 2: \d \+ \d, 1\.08×/,
  tarot: /1\.5 × 1 × 0\.4 = 0\.60×/,
  "tome-of-life": /Reel 1: J, wild, Q\./,
  "video-poker": /button "5 of spades".*button "jack of hearts".*Replacements.*8 of diamonds/s,
  wheel: /img "Pays 3\.00×, on segment 9"/,
  zoo: /crocodile.*rhino.*penguin/s,
  locks: /Lock 1.*open.*Exit.*Lock 2.*holds/s,
};

for (const [game, { expected }] of Object.entries(EXAMPLES)) {
  test(`${game} opens by link, with its outcome, board, derivation and pay table`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(exampleLink(game, { lang: "en" }));
    expect(valuesAt(await outcomeOf(page), expected)).toEqual(expected);
    await expect.poll(() => page.getByTestId("board").ariaSnapshot()).toMatch(BOARDS[game]);
    await expect(page.getByTestId("rtp")).toContainText(/\d\d\.\d\d%/);

    await page.getByText("step by step").click();
    await page.getByText("Pay table", { exact: true }).click();
    await expect(page.getByText("Bytes 1 to 4", { exact: true }).first()).toBeVisible();
    await expect(page.getByRole("table").first()).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}

test("the derivation shows this bet's own numbers", async ({ page }) => {
  await page.goto(link("verificar/dice", { ...BET, lang: "en" }));
  await page.getByText("step by step").click();
  const digest = createHmac("sha256", BET.server).update("aR3kRBVn:3:0").digest();
  const word = digest.readUInt32BE(0);
  for (const text of [
    "aR3kRBVn:3:0",
    digest.toString("hex"),
    `⌊${word / 2 ** 32} × 10001⌋ = 5967`,
    "5967 ÷ 100 = 59.67",
  ]) {
    await expect(page.getByText(text)).toBeVisible();
  }
});

test("a Spanish derivation shows a card by its suit's sign, not its English letter", async ({ page }) => {
  await page.goto(exampleLink("blackjack"));
  await page.getByText("paso a paso").click();
  await expect(page.getByText(/posición 11 → 4♣/).first()).toBeVisible();
});

test("the pay table marks the row that was hit", async ({ page }) => {
  await page.goto(exampleLink("cases"));
  await page.getByText("Tabla de pagos").click();
  await expect(page.locator("tr[aria-current]")).toHaveText(/^2,00×.*7,00\s%$/);
});

test("a slot steps through every spin, and starts again on another bet", async ({ page }) => {
  await page.goto(exampleLink("scarab-spin", { nonce: 22 }));
  const spin = page.getByLabel("Ir al giro");
  await expect(spin.locator("option")).toHaveCount(31);
  await expect(page.getByText("3 scatters → 6,00×")).toBeVisible();
  await expect(page.getByText("Activa 15 giros gratis")).toBeVisible();
  await page.getByLabel("Giro anterior").click();
  await expect(spin).toHaveValue("30");
  await field(page, "nonce").fill("442");
  await expect(spin).toHaveValue("0");
});

const payout = (page) => page.getByTestId("payout");
const CRASH_32_85 = { hash: "f5f701298a1d235ab65ce7337d744c43a4b5afd32386a83e9268af8590bdea6c" };

for (const [game, params, pays] of [
  ["dice", { ...BET, target: "50,5" }, 2],
  ["dice", { ...BET, target: "49.5", condition: "below" }, 0],
  ["primedice", { ...BET, target1: "50", target2: "60.01" }, 9.9],
  ["primedice", { ...BET, condition: "rollOutside", target1: "9", target2: "59" }, 1.98],
  [
    "primedice",
    { ...BET, condition: "rollBetweenTwo", target1: "1", target2: "2", target3: "60", target4: "70" },
    0,
  ],
  ["limbo", { ...BET, target: "1.5x" }, 1.5],
  ["crash", { ...CRASH_32_85, target: "32.85" }, 32.85],
  ["crash", { ...CRASH_32_85, target: "32.86" }, 0],
  ["slide", { hash: "9e6551f40e1f3c6ccda442b5af676c68c8ab019031cb60b46239a174874e6033", target: "8" }, 8],
]) {
  test(`${game} pays ${pays} for ${JSON.stringify(Object.values(params).slice(-2))}`, async ({ page }) => {
    await page.goto(link(`verificar/${game}`, params));
    await expect(payout(page)).toHaveAttribute("data-multiplier", String(pays));
  });
}

test("a note appears only beside a result that rests on something unconfirmed", async ({ page }) => {
  await page.goto(link("verificar/limbo", { server: "a", client: "a", nonce: 383 }));
  await expect(page.getByTestId("doubt")).toHaveText(/341,05×.*341,04×/);
  await field(page, "nonce").fill("23");
  await expect(page.getByTestId("doubt")).toHaveCount(0);
  await page.goto(exampleLink("primedice"));
  await expect(page.getByText(/primedice\.com/)).toBeVisible();
});
