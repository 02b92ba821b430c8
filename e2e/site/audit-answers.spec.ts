import { existsSync, readFileSync } from "node:fs";
import Papa from "papaparse";
import { diceBet, diceBets, sha256 } from "../support/histories.ts";
import { archiveFile, downloadText, expect, expectData, field, link, test } from "../support/site.ts";

test.use({ viewport: { width: 360, height: 740 } });

const SEED = sha256("an ordinary history");
const FAIR = diceBets(SEED, 1000);
const winsIn = (bets) => bets.filter((bet) => bet.payout > 0).length;
const [summary, rigging, cost, luck] = ["summary", "rigging", "cost", "luck"].map(
  (name) => (page) => page.getByTestId(`audit-${name}`),
);

async function audit(page, content, seeds = "") {
  await page.goto(link("auditoria", { lang: "en" }));
  await page.getByTestId("audit-seeds").fill(seeds);
  await page.getByTestId("audit-files").setInputFiles(archiveFile("bet-archive.json", content));
  await expectData(summary(page), { state: "done" });
}

test("an ordinary history with no seed gets three answers, and the next step", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const slot = (id, gameName, value) => ({
    id,
    type: "softswiss",
    gameName,
    currency: "btc",
    amount: 1,
    value,
    payout: 0,
    expectedAmount: 0.04,
    createdAt: Date.UTC(2025, 2, 1),
  });
  const refused = { ...slot("s", "sportsbook", 900), type: "sportsbook", status: "rejected" };
  await audit(page, [...FAIR, slot("a", "Apples", 100), slot("b", "Bananas", 400), refused]);

  await expectData(rigging(page), { verdict: "ordinary" });
  await expect(rigging(page)).toContainText(
    `You won ${winsIn(FAIR)} of 1,000 plays, where 495 were expected. If all your days are here, that all but rules out`,
  );
  const down = 2500 - 4 * winsIn(FAIR);
  await expect(cost(page)).toContainText(
    `You staked $2,500 in all, and are $${down}.00 down.The house edge cost about $40.20.`,
  );
  await expect(cost(page)).toContainText("Left out: rejected bets (1)");
  await expect(luck(page)).toContainText(
    "This covers 1,000 of 1,002 bets, and $2,000 of what you staked (80%)",
  );
  await expect(page.getByTestId("running-chart")).toContainText(/Jan 1, 2025.*Mar 1, 2025/);
  await expect(page.getByTestId("luck-spread")).toBeVisible();
  expect(await page.locator("main").innerText()).not.toMatch(/p-value|e-value|martingale/i);

  await page.getByText("By month, game and title").click();
  const titles = page.getByRole("table", { name: "Another studio's title" });
  await expect(titles.getByRole("rowheader")).toHaveText(["Bananas", "Apples"]);
  await titles.getByRole("button", { name: "Another studio's title" }).click();
  await expect(titles.getByRole("rowheader")).toHaveText(["Apples", "Bananas"]);

  await page.getByText("Write to support").click();
  await expect(page.getByLabel("A message ready to send")).toHaveValue(
    new RegExp(`${sha256(SEED)}.*other studios`, "s"),
  );
  await page.getByTestId("next-seed").getByRole("button").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(sha256(SEED));
  await page.getByTestId("audit-seeds").fill(SEED);
  await expectData(summary(page), { verified: 1000 });
  await expect(page.getByTestId("next-seed")).toHaveCount(0);
  await expect(page.getByTestId("audit-seeds")).toBeFocused();

  await field(page, "show").selectOption("unchecked");
  await expect(page.getByTestId("audit-bets")).toContainText("rejected: it does not count as a loss");
});

test("a filter narrows the cost, the luck and the list, and never the verdict", async ({ page }) => {
  await audit(page, FAIR);
  const verdict = await rigging(page).textContent();
  await page.getByText("Filter by dates or game").click();
  await field(page, "from").fill("2025-01-02");
  await field(page, "to").fill("2025-01-02");
  await expect(cost(page)).toContainText("You staked $48.00 in all");
  await expect(luck(page)).toContainText("This covers 24 of 24 bets");
  await expect(page.getByTestId("audit-bets")).toContainText("1–10 of 24");
  await expect(rigging(page)).toHaveText(verdict);
  await cost(page).getByRole("button", { name: "Remove the filter" }).click();
  await expect(cost(page)).toContainText("You staked $2,000");
});

test("a handful of bets is too few to tell", async ({ page }) => {
  await audit(page, FAIR.slice(0, 12));
  await expectData(rigging(page), { verdict: "too-few" });
  await expect(rigging(page)).toContainText(/^Too few bets to tell/);
});

test("a rigged history is a reason to fetch the seeds, which then prove it", async ({ page }) => {
  const robbed = FAIR.filter((bet) => bet.payout > 0 && bet.nonce % 3 === 0);
  await audit(
    page,
    FAIR.map((bet) => (robbed.includes(bet) ? diceBet(SEED, bet.nonce, 77.77) : bet)),
  );
  await expectData(rigging(page), { verdict: "unusual" });
  await expect(rigging(page)).toContainText("It does not prove foul play");
  await expect(luck(page)).toContainText("You were very unlucky");

  await page.getByTestId("audit-seeds").fill(SEED);
  await expectData(summary(page), { mismatch: robbed.length });
  await expect(page.getByTestId("audit-bets").getByRole("listitem").first()).toContainText(
    /Target: 49\.5.*would have paid 2\.00×.*Underpaid by 0\.04 LTC \(\$4\.00\)/,
  );
  await expect(page.getByLabel("A message ready to send")).toHaveValue(
    new RegExp(`There are ${robbed.length - 10} more`),
  );
  const csv = await downloadText(page, page.getByRole("button", { name: "Findings only" }));
  const { data } = Papa.parse(csv.trim(), { header: true });
  expect(data.map((row) => [+row.Nonce, row["Staked (USD)"], row["Underpaid by"]])).toEqual(
    robbed.map(({ nonce }) => [nonce, "2", "0.04"]),
  );
  await page.goto(data[0].Link);
  await expect(page.getByTestId("payout")).toHaveAttribute("data-multiplier", "2");
  await expect(page.getByTestId("archived")).toContainText(/77\.77.*2\.00×/);
});

/** Fourteen seed pairs, whose two smallest hold a false roll each. */
function fourteenPairs() {
  const seeds = Array.from({ length: 14 }, (_, pair) => sha256(`pair ${pair}`));
  const bets = seeds.flatMap((seed, pair) => (pair < 12 ? diceBets(seed, 4) : [diceBet(seed, 1, 99.99)]));
  return [JSON.stringify(bets), seeds.join("\n")];
}

const inputs = `${process.env.COTEJO_REFERENCE}/inputs/fourteen-pairs`;
const reference = () => [".json", "-seeds.txt"].map((ending) => readFileSync(inputs + ending, "utf8"));

for (const [name, load] of [
  ["generated", fourteenPairs],
  ...(existsSync(`${inputs}.json`) ? [["reference", reference]] : []),
]) {
  test(`the printout of fourteen ${name} pairs holds all that its findings need, and says what it cuts`, async ({
    page,
  }) => {
    const [text, seeds] = load();
    await audit(page, text, seeds);
    await expectData(summary(page), { mismatch: 2 });
    const { bets } = JSON.parse(
      await downloadText(page, page.getByRole("button", { name: "JSON", exact: true })),
    );
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("heading", { name: "Findings" })).toBeVisible();
    const paper = await page.locator("main").innerText();
    for (const { game, serverSeed, serverSeedHash, clientSeed, nonce } of bets.filter(
      (bet) => bet.outcome.verdict === "mismatch",
    )) {
      expect(paper).toContain(
        `${serverSeed}\nHashed server seed\n${serverSeedHash}\nClient seed\n${clientSeed}`,
      );
      expect(paper).toContain(`#/verificar/${game}?server=${serverSeed}&client=${clientSeed}&nonce=${nonce}`);
    }
    expect(paper).toMatch(/Do not match\s+2\s+0.*4 more are not printed/s);
  });
}

test("the example shows all three answers", async ({ page }) => {
  await page.goto(link("auditoria"));
  await page.getByText("Ver un informe de ejemplo").click();
  await expectData(rigging(page), { verdict: "ordinary" });
  await expect(cost(page)).toContainText(/Apostaste .* y perdiste/);
  await expect(luck(page)).toContainText("De cada 100 personas");
});
