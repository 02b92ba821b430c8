import { expect, field, link, test } from "../support/site.ts";

const results = (page) => page.getByTestId(/^(expected-return|expected-loss|rtp-echo)$/);

async function calculate(page, values) {
  for (const [name, text] of Object.entries(values)) await page.getByTestId(`estimator-${name}`).fill(text);
  await page.getByTestId("estimator-rtp").press("Enter");
}

const EXAMPLES = [
  [
    ["96", "1", "1000"],
    ["960,00", "40,00", "96,00 %"],
    ["960.00", "40.00", "96.00%"],
  ],
  [
    ["96", "1", "100"],
    ["96,00", "4,00", "96,00 %"],
    ["96.00", "4.00", "96.00%"],
  ],
  [
    ["96", "2", "1000"],
    ["1.920,00", "80,00", "96,00 %"],
    ["1,920.00", "80.00", "96.00%"],
  ],
  [
    ["94", "1", "1000"],
    ["940,00", "60,00", "94,00 %"],
    ["940.00", "60.00", "94.00%"],
  ],
  [
    ["96", "0.50", "4000"],
    ["1.920,00", "80,00", "96,00 %"],
    ["1,920.00", "80.00", "96.00%"],
  ],
];

// Each gives this loss, in Spanish; the English has a point for the comma.
const SPELLINGS = [
  ["bet", "0,50", "20,00"],
  ["bet", "0.50", "20,00"],
  ["bet", "$1", "40,00"],
  ["bet", "0,125", "5,00"],
  ["rtp", "96,2 %", "38,00"],
  ["rtp", "96.125", "38,75"],
  ["spins", "1.000", "40,00"],
  ["spins", "1,000", "40,00"],
  ["spins", "10 000", "400,00"],
];

const REFUSALS = [
  ["bet", "1.000", /ambigu/i],
  ["rtp", "0,96", /96/],
  ["rtp", "1", /96/],
  ["rtp", "", /Falta|needed/],
  ["bet", " ", /Falta|needed/],
  ["spins", "", /Falta|needed/],
  ["bet", "-1", /negativ/],
  ["spins", "mil", /número|number/],
  ["spins", "1,5", /entero|whole/],
  ["rtp", "100,1", /100/],
  ["bet", "0,001", /0[.,]01/],
  ["bet", "1000001", /1.000.000/],
  ["bet", "0,12345", /decimal.*4/],
  ["spins", "0", /(mínimo es|minimum is) 1/],
  ["spins", "1000000001", /1.000.000.000/],
];

for (const lang of ["es", "en"]) {
  test.describe(lang, () => {
    const DEFAULTS = { rtp: "96", bet: "1", spins: "1000" };
    const decimal = (text) => (lang === "es" ? text : text.replace(",", "."));
    test.beforeEach(({ page }) => page.goto(link("estimador-rtp", { lang })));

    test("gives every example's figures, the defaults' at once", async ({ page }) => {
      await expect(results(page)).toHaveText(EXAMPLES[0][lang === "es" ? 1 : 2]);
      for (const [[rtp, bet, spins], es, en] of EXAMPLES) {
        await calculate(page, { rtp, bet, spins });
        await expect(results(page)).toHaveText({ es, en }[lang]);
      }
    });

    test("reads numbers as people type them", async ({ page }) => {
      for (const [name, text, loss] of SPELLINGS) {
        await calculate(page, { ...DEFAULTS, [name]: text });
        await expect(page.getByTestId("expected-loss")).toHaveText(decimal(loss));
      }
      for (const bet of ["1,234.50", "1.234,50"]) {
        await calculate(page, { ...DEFAULTS, bet, spins: "1" });
        await expect(page.getByTestId("expected-loss")).toHaveText(decimal("49,38"));
      }
    });

    test("names the cause of each refusal beside its field, with no result", async ({ page }) => {
      for (const [name, text, cause] of REFUSALS) {
        await calculate(page, { ...DEFAULTS, [name]: text });
        await expect(page.getByRole("alert")).toHaveText(cause);
        await expect(field(page, name)).toHaveAccessibleDescription(cause);
        await expect(results(page)).toHaveCount(0);
      }
    });

    test("gives the cost per hour, a comparison, and a loss under a cent", async ({ page }) => {
      await page.getByText(/^(Costo por hora|Cost per hour)/).click();
      await calculate(page, { spins: "10000", perHour: "600", compare: "94" });
      await expect(page.getByText(/\$24[.,]00 (por hora|an hour)/)).toBeVisible();
      await expect(page.getByText(/\$200[.,]00 (más|more)/)).toBeVisible();
      await calculate(page, { bet: "0.01", spins: "1" });
      await expect(page.getByText(/(es menos de un centavo|it is less than a cent)/)).toBeVisible();
    });
  });
}

test("a result never stands beside other inputs, and the link carries plain numbers", async ({ page }) => {
  await page.goto(link("estimador-rtp"));
  await expect(page).toHaveTitle("Estimador RTP de tragamonedas · Cotejo");
  await field(page, "bet").fill("1,1250");
  await expect(results(page)).toHaveCount(0);
  await page.getByRole("button", { name: "Calcular" }).click();
  await expect(page).toHaveURL(/#\/estimador-rtp\?rtp=96&bet=1\.125&spins=1000$/);
  await page.reload();
  await page.getByRole("button", { name: "Calcular" }).click();
  await expect(results(page)).toHaveText(["1.080,00", "45,00", "96,00 %"]);
  await expect(page.getByText("1,1250 × 1.000 = 1.125,00")).toBeVisible();

  await field(page, "rtp").fill("50");
  await page.goto(link("estimador-rtp", { rtp: "94", bet: "1", spins: "1000" }));
  await expect(results(page)).toHaveText(["940,00", "60,00", "94,00 %"]);
});
