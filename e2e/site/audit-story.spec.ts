import {
  auditInEnglish,
  choose,
  expectReport,
  openAudit,
  openList,
  summary,
  unfold,
} from "../support/audit.ts";
import { diceBets, sha256 } from "../support/histories.ts";
import { archiveFile, expect, expectData, field, link, test } from "../support/site.ts";

test.use({ timezoneId: "America/Lima" });

const spin = (id, gameName, time, value, payout) => ({
  ...{ id, gameName, value, payout, amount: value, expectedAmount: 0.04 * value },
  ...{ type: "softswiss", currency: "usdt", createdAt: Date.parse(time) },
});

/** In Lima, five hours behind, the first is still in January. They end $250 down. */
const SPINS = [
  spin("a", "Sweet Bonanza", "2025-02-01T04:30Z", 100, 0),
  spin("b", "Sweet Bonanza", "2025-02-10T15:00Z", 10, 510),
  spin("c", "Gates of Olympus", "2025-02-10T15:10Z", 50, 0),
  spin("d", "Gates of Olympus", "2025-03-05T20:00Z", 600, 0),
];

const net = (page) => page.getByTestId("audit-net");
const chart = (page, name) => page.getByRole("slider", { name });

test("the story is told in the player's own days, and its charts answer to a keyboard and a mouse", async ({
  page,
}) => {
  await auditInEnglish(page, SPINS);
  await expect(net(page)).toContainText(/You lost US\$250\.00.*Jan 31.*Mar 5, 2025/);
  await expect(page.getByTestId("audit-days")).toContainText(
    "Sittings: 3. Days with play: 3. Sittings that ended ahead: 1.",
  );
  await expect(page.getByTestId("audit-days")).toContainText(/earlier high was US\$650.00.*America\/Lima/);
  await expect(page.getByTestId("running-chart").getByRole("listitem")).toHaveText([
    /−US\$100\.00.*Sweet Bonanza/,
    /\+US\$500\.00.*Sweet Bonanza/,
    /−US\$600\.00.*Gates of Olympus/,
  ]);
  await expect(page.getByTestId("audit-biggest")).toContainText("your result would be −US$750.00");

  const days = chart(page, "Each day's result");
  await days.press("Home");
  await expect(days).toHaveAttribute("aria-valuetext", "Jan 31, 2025: −US$100.00 (bets: 1)");
  await days.press("ArrowRight");
  await days.press("Enter");
  await expect(net(page)).toContainText("You ended US$450.00 ahead");
  await expect(net(page)).toBeInViewport();
  await summary(page).getByRole("button", { name: "Remove the filter" }).click();

  const months = chart(page, "Stakes by month");
  await months.hover({ position: { x: 5, y: 5 } });
  await expect(page.getByText("US$100.00 staked (13%)")).toBeVisible();
  await months.click({ position: { x: 5, y: 5 } });
  await expect(net(page)).toContainText("You lost US$100.00");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("the answers fill the first screen, and a finger reads a day before it chooses it", async ({
    page,
  }) => {
    await auditInEnglish(page, SPINS);
    for (const text of ["You lost US$250.00", "Was I cheated?", "On average, someone", "How lucky was I?"])
      await expect(summary(page).getByText(text)).toBeInViewport();

    await unfold(page, "Days and sittings");
    await chart(page, "Each day's result").tap({ position: { x: 2, y: 50 } });
    await expect(page.getByText("Jan 31, 2025: −US$100.00")).toBeVisible();
    await expect(net(page)).toContainText("US$250.00");
    await page.getByRole("button", { name: "See only that day" }).tap();
    await expect(net(page)).toContainText("You lost US$100.00");
  });
});

test("the list waits to be opened, sorts, and finds a title", async ({ page }) => {
  await auditInEnglish(page, SPINS);
  const list = page.getByTestId("audit-bets");
  const expectBets = (ids) =>
    expect(list.getByRole("listitem")).toHaveText([...ids].map((id) => new RegExp(`^[\\w ]+ · ${id}`)));
  await expect(list).toHaveText("The bets, one by one");
  await openList(page);
  await field(page, "sort").selectOption("Largest loss");
  await expectBets("dacb");
  await field(page, "sort").selectOption("Smallest stake");
  await expectBets("bcad");
  await list.getByRole("textbox").fill("sweet bonanza");
  await expectBets("ba");
});

test("the printout's first page holds the money, the months, the chart and the three answers", async ({
  page,
}) => {
  await page.goto(link("auditoria", { lang: "en" }));
  await page.getByText("See an example report").click();
  await page.getByTestId("luck-spread").waitFor();
  // The area of a Letter sheet inside the margins, in CSS pixels. A4 is taller.
  await page.setViewportSize({ width: 720, height: 960 });
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => scrollTo(0, 0));
  for (const part of [
    ...["net", "rigging", "cost"].map((name) => page.getByTestId(`audit-${name}`)),
    summary(page).getByText("How lucky was I?"),
    chart(page, "Your running result"),
    chart(page, "Stakes by month"),
  ])
    await expect(part).toBeInViewport({ ratio: 0.99 });
});

test("deposits and withdrawals are read alone or with bets, kept, and saved", async ({ page, context }) => {
  const moved = "Depositaste US$150.50 y retiraste US$70.00";
  await openAudit(page);
  await choose(
    page,
    archiveFile("Crypto Deposits.csv", "\ufeffdate;amount;currency\r\n2025-02-01T00:00:00Z;150,5;usdt\r\n"),
    archiveFile("Crypto Withdrawals.csv", "date,amount,currency\n2025-02-11T00:00:00Z,70,usdt\n"),
  );
  await expect(summary(page).getByRole("heading")).toContainText(moved);
  await choose(page, archiveFile("export.csv", "date,amount,currency\n2025-02-12T00:00:00Z,9,usdt\n"));
  await expect(page.getByRole("alert")).toContainText(/export\.csv.*nombre/);

  await choose(page, archiveFile("a.json", SPINS));
  await page.getByTestId("audit-keep").check();
  await expectData(page.getByTestId("audit-keep"), { saved: true });
  await page.reload();
  await expectReport(page, { total: 4 });
  await expect(summary(page)).toContainText(moved);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Guardar todo en un archivo" }).click(),
  ]);
  await page.getByTestId("audit-keep").uncheck();
  const later = await context.newPage();
  await openAudit(later);
  await expect(later.getByText("Dónde descargar")).toBeVisible();
  await choose(later, await download.path());
  await expect(summary(later)).toContainText(moved);
});

test("a text file of seeds goes to their box, and a typo in one is repaired", async ({ page }) => {
  const seed = sha256("copied by hand");
  const mistyped = (seed[0] === "a" ? "b" : "a") + seed.slice(1);
  await openAudit(page);
  await choose(
    page,
    archiveFile("day.json", diceBets(seed, 3)),
    archiveFile("seeds.txt", `Junio: ${mistyped}`),
  );
  await expect(page.getByTestId("audit-seeds")).toHaveValue(`Junio: ${mistyped}`);
  await expectReport(page, { total: 3, verified: 3 });
  await expect(page.getByRole("alert")).toContainText(seed);
});
