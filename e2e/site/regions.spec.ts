import { readFileSync } from "node:fs";
import { changeMarks } from "../../src/app/prerender/marks.ts";
import { GAME_IDS } from "../../src/engine/games/registry.ts";
import { marksOf } from "../../src/i18n/region.ts";
import { PAGE_IDS } from "../../src/input/route.ts";
import { openWithoutScripts } from "../support/opening.ts";
import { BET, expect, field, link, test } from "../support/site.ts";

test.use({ viewport: { width: 360, height: 740 } });

for (const { locale, folder = "", total, loss, lost, help } of [
  { locale: "es-MX", total: "12,500.00", loss: "1,250.00", lost: /US\$\d+\.\d\d/, help: "tel:8009112000" },
  { locale: "es-AR", total: "12.500,00", loss: "1.250,00", lost: /US\$\d+,\d\d/, help: "tel:08004444000" },
  { locale: "es-ES", total: "12.500,00", loss: "1.250,00", lost: /\d+,\d\d\sUS\$/, help: "tel:900200225" },
  {
    locale: "en-US",
    folder: "en/",
    total: "12,500.00",
    loss: "1,250.00",
    lost: / \$\d+\.\d\d/,
    help: /ncpgambling/,
  },
]) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });

    test("reads its own figures, types them back, and has its own help line", async ({ page }) => {
      await page.goto(`${folder}estimador-rtp/#rtp=90&bet=12.5&spins=1000`);
      await expect(page.getByTestId("expected-loss")).toHaveText(loss);
      await expect(page.getByRole("heading", { name: total })).toBeVisible();
      await page.getByTestId("estimator-bet").fill(loss);
      await page.keyboard.press("Enter");
      await expect(page).toHaveURL(/#rtp=90&bet=1250(\.00)?&spins=1000$/);

      const lines = page.getByTestId("help-lines");
      await expect(lines.getByRole("link")).toHaveAttribute("href", help);
      await lines.locator("summary").click();
      await expect(lines.getByRole("link")).toHaveCount(10);

      await page.goto(`${folder}auditoria/#example=1`);
      await expect(page.getByTestId("audit-summary").getByRole("heading").first()).toHaveText(lost);
    });
  });
}

test.describe("an English browser in Mexico City", () => {
  test.use({ locale: "en-US", timezoneId: "America/Mexico_City" });

  test("has Mexico's marks before the script comes, Mexico's help line, and may type 1,500", async ({
    page,
  }) => {
    const release = await openWithoutScripts(page, "estimador-rtp/");
    await expect(page.getByRole("heading", { name: "1,000.00" })).toBeVisible();
    release();
    await expect(page.getByTestId("help-lines").getByRole("link")).toHaveAttribute("href", "tel:8009112000");
    await page.goto("simulador/plinko/#stake=1&bets=1&balance=1");
    await page.locator("[data-live]").getByTestId("plan-line").click();
    await field(page, "balance").fill("");
    await field(page, "balance").pressSequentially("$1,500 pesos");
    await expect(field(page, "balance")).toHaveValue("$1,500 pesos");
    await expect(page).toHaveURL(/balance=%241500\+pesos/);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
});

test("in Spain a multiplier of 1.125 is offered both ways, one tap each", async ({ page }) => {
  await page.goto(link("historial/limbo", { ...BET, to: 5 }));
  for (const [name, text] of [
    ["1125", "1125"],
    ["1,125, con decimales", "1.1250"],
  ]) {
    await field(page, "min").fill("1.125");
    await page.getByRole("button", { name, exact: true }).click();
    await expect(field(page, "min")).toHaveValue(text);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test.describe("in Mexico", () => {
  test.use({ locale: "es-MX" });

  test("no page is left with a figure in Spain's marks", () => {
    const inSpainsMarks = /.{0,20}(\d,(\d{1,2}|\d{4,})\b|\b0,\d|\d\.\d{3}\.\d|\b[1-9]\d?\.00[01]\b).{0,20}/g;
    const pages = [...PAGE_IDS, "simulador/table", ...GAME_IDS.map((game) => `verificar/${game}`)];
    for (const path of pages) {
      const [, places = "", markup] = /<div id="root"[^>]*?(?: data-marks="(.*?)")?>(.*?)<script>/s.exec(
        readFileSync(`dist/${path}/index.html`, "utf8"),
      );
      const changed = changeMarks(markup, places.split(" ").map(Number), marksOf("es"), marksOf("es-MX"));
      expect(changed.replace(/<[^>]*>/g, " ").match(inSpainsMarks), path).toBeNull();
    }
  });

  test("a bet is typed and told with a decimal point, and its JSON is as anywhere else", async ({ page }) => {
    await page.goto(link("verificar/dice", BET));
    await field(page, "stake").fill("1,234.50");
    await field(page, "target").fill("50.50");
    await expect(page.getByTestId("payout")).toContainText("Salió 59.67");
    await expect(page.getByTestId("payout")).toContainText("2,469.00");
    await expect(page.getByTestId("outcome-json")).toHaveText('{"roll":59.67}');
  });
});
