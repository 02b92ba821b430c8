import { createHmac } from "node:crypto";
import { BET, exampleLink, expect, field, link, test } from "../support/site.ts";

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
