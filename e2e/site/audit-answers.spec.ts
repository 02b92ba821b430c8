import { existsSync, readFileSync } from "node:fs";
import Papa from "papaparse";
import { longHistory, wholeDays } from "../../src/engine/audit/long-history.fixtures.ts";
import {
  auditInEnglish,
  choose,
  expectReport,
  openDownloads,
  openFiles,
  openList,
  summary,
  unfold,
} from "../support/audit.ts";
import { diceBet, diceBets, sha256 } from "../support/histories.ts";
import { archiveFile, downloadText, expect, expectData, field, link, test } from "../support/site.ts";

test.use({ viewport: { width: 360, height: 740 } });

const SEED = sha256("an ordinary history");
const FAIR = diceBets(SEED, 1000);
const winsIn = (bets) => bets.filter((bet) => bet.payout > 0).length;
const [net, verdict, suspicions, cost, luck] = ["net", "rigging", "suspicions", "cost", "luck"].map(
  (name) => (page) => page.getByTestId(`audit-${name}`),
);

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
  await auditInEnglish(page, [...FAIR, slot("a", "Apples", 100), slot("b", "Bananas", 400), refused]);

  await expectData(verdict(page), { verdict: "ordinary" });
  await expect(suspicions(page)).toContainText(
    `You won ${winsIn(FAIR)} of 1,000 plays, where 495 were expected.`,
  );
  const down = 2500 - 4 * winsIn(FAIR);
  await expect(net(page).getByRole("heading")).toHaveText(`You lost $${down}.00`);
  await expect(verdict(page)).toContainText("There is no sign of cheating in Dice.");
  await expect(summary(page)).toContainText("someone who bets as you did loses $40.20.");
  await expect(net(page)).toContainText("Left out: rejected bets.");
  await expect(summary(page)).toContainText(
    /In Dice \(80% of what you staked\).*In the rest, \$480.00 worse/,
  );
  await unfold(page, "Your luck, compared");
  await expect(page.getByTestId("running-chart")).toContainText(/Jan 1, 2025.*Mar 1, 2025/);
  await expect(page.getByTestId("luck-spread")).toBeVisible();
  expect(await page.locator("main").innerText()).not.toMatch(/p-value|e-value|martingale/i);

  await unfold(page, "What you played");
  const games = page.getByTestId("audit-where").getByRole("table", { name: "Game" });
  await expect(games.getByRole("rowheader")).toHaveText(["Dice", "Bananas", "Apples"]);
  await games.getByRole("button", { name: "Game" }).click();
  await expect(games.getByRole("rowheader")).toHaveText(["Apples", "Bananas", "Dice"]);

  await openDownloads(page);
  await unfold(page, "Write to support");
  await expect(page.getByLabel("A message ready to send")).toHaveValue(
    new RegExp(`${sha256(SEED)}.*other studios`, "s"),
  );
  await page.getByTestId("next-seed").getByRole("button").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(sha256(SEED));
  await page.getByTestId("audit-seeds").fill(SEED);
  await expectData(summary(page), { verified: 1000 });
  await expect(page.getByTestId("next-seed")).toHaveCount(0);
  await expect(page.getByTestId("audit-seeds")).toBeFocused();

  await openList(page);
  await field(page, "show").selectOption("unchecked");
  await expect(page.getByTestId("audit-bets")).toContainText("rejected: it does not count as a loss");
});

test("a filter narrows the cost, the luck and the list, and never the verdict", async ({ page }) => {
  await auditInEnglish(page, FAIR);
  await page.getByText("Filter by dates or game").click();
  await field(page, "from").fill("2025-01-02");
  await field(page, "to").fill("2025-01-02");
  await expect(cost(page)).toContainText("On $48.00 staked");
  await openDownloads(page);
  const csv = await downloadText(page, page.getByRole("button", { name: "CSV" }));
  const { data } = Papa.parse(csv.trim(), { header: true });
  expect([data.length, data[0].Note]).toEqual([24, expect.stringContaining("Only: Jan 2, 2025")]);
  expect(data[0].Source).toContain(`${sha256(JSON.stringify(FAIR))} bet-archive.json`);
  await openList(page);
  await expect(page.getByTestId("audit-bets")).toContainText("1–10 of 24");
  await expect(suspicions(page)).toContainText("of 1,000 plays");
  await expect(verdict(page)).toContainText("whatever the filter");
  await summary(page).getByRole("button", { name: "Remove the filter" }).click();
  await expect(cost(page)).toContainText("On $2,000.00 staked");
});

test("a handful of bets is too few to tell", async ({ page }) => {
  await auditInEnglish(page, FAIR.slice(0, 12));
  await expectData(verdict(page), { verdict: "too-few" });
  await expect(verdict(page)).toContainText("Not known yet");
});

test("a rigged history is a reason to fetch the seeds, which then prove it", async ({ page }) => {
  const robbed = FAIR.filter((bet) => bet.payout > 0 && bet.nonce % 3 === 0);
  await auditInEnglish(
    page,
    FAIR.map((bet) => (robbed.includes(bet) ? diceBet(SEED, bet.nonce, 77.77) : bet)),
  );
  await expectData(verdict(page), { verdict: "unusual" });
  await expect(verdict(page)).toContainText("That does not prove cheating");
  await unfold(page, "Your luck, compared");
  await expect(luck(page)).toContainText("fewer than 1 would end worse than you");

  await page.getByTestId("audit-seeds").fill(SEED);
  await expectData(summary(page), { mismatch: robbed.length });
  await expect(verdict(page)).toContainText(`Underpaid in all: $${4 * robbed.length}.00`);
  await expect(cost(page)).toContainText(`Underpaid−$${4 * robbed.length}.00`);
  await expect(verdict(page)).not.toContainText("That does not prove cheating");
  await expect(page.getByTestId("audit-bets").getByRole("listitem").first()).toContainText(
    /Target: 49\.5.*would have paid 2\.00×.*Underpaid by 0\.04 LTC \(\$4\.00\)/,
  );
  await page.getByRole("button", { name: "Go to the message" }).click();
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
  await expect(page.getByTestId("record-verdict")).toContainText(/77\.77.*2\.00×/);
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
    await auditInEnglish(page, text, seeds);
    await expectData(summary(page), { mismatch: 2 });
    await openDownloads(page);
    const { bets, inputs: named } = JSON.parse(
      await downloadText(page, page.getByRole("button", { name: "JSON", exact: true })),
    );
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("heading", { name: "Findings" })).toBeVisible();
    await expect(page.getByTestId("audit-provenance")).toContainText(`${sha256(text)} bet-archive.json`);
    expect(named).toEqual([{ name: "bet-archive.json", sha256: sha256(text) }]);
    const paper = await page.locator("main").innerText();
    for (const { game, serverSeed, serverSeedHash, clientSeed, nonce } of bets.rows) {
      expect(paper).toContain(
        `${serverSeed}\nHashed server seed\n${serverSeedHash}\nClient seed\n${clientSeed}`,
      );
      expect(paper).toContain(`#/verificar/${game}?server=${serverSeed}&client=${clientSeed}&nonce=${nonce}`);
    }
    expect(paper).toMatch(/Do not match\s+2\s+0.*4 more are not printed/s);
  });
}

test("the example shows every answer, and a mistake opens its hands", async ({ page }) => {
  await page.goto(link("auditoria"));
  await page.getByText("Ver un informe de ejemplo").click();
  await expectData(verdict(page), { verdict: "ordinary" });
  await expect(net(page)).toContainText("Perdiste");
  await expect(summary(page)).toContainText(/Depositaste .* y retiraste/);
  await unfold(page, "Tu suerte, comparada");
  await expect(luck(page)).toContainText("De cada 100 personas");

  await unfold(page, "Tus errores con las cartas");
  const costliest = page.getByTestId("audit-mistakes").getByRole("button").first();
  const [, made, times] = /: (.+) \((\d+|una) ve/.exec(await costliest.textContent());
  await costliest.click();
  const list = page.getByTestId("audit-bets");
  await expect(list.getByText(`Solo las manos en que ${made}`)).toBeInViewport();
  await expect(list.getByRole("listitem")).toContainText(
    Array(Math.min(10, Number(times) || 1)).fill(new RegExp(made, "i")),
  );
});

test("the findings open at the first, one can be copied, and the message can be edited", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const forged = [3, 5, 8, 13].map((nonce) => diceBet(SEED, nonce, 77.77));
  await auditInEnglish(page, forged, SEED);
  await page.getByRole("button", { name: "See the findings" }).click();
  const first = page.getByTestId("audit-bets").getByRole("listitem").first();
  await expect(first.getByText(forged[0].id)).toBeInViewport();
  await first.getByRole("button", { name: "Copy this finding" }).click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(forged.filter(({ id }) => copied.includes(id))).toEqual([forged[0]]);
  expect(copied).toContain(SEED);

  await openDownloads(page);
  const message = page.getByLabel("A message ready to send");
  await message.fill("In my own words");
  await page.getByRole("button", { name: "Copy the message" }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("In my own words");
  await openFiles(page);
  await page.getByLabel("Remove bet-archive.json").click();
  await choose(page, archiveFile("other.json", forged.slice(1)));
  await openDownloads(page);
  await expect(message).toHaveValue("In my own words");
  await page.getByRole("button", { name: "Undo my changes" }).click();
  await expect(message).toHaveValue(/^Hello/);
});

for (const lang of ["es", "en"]) {
  test(`a long history in ${lang} is answered on the first screen, in few words`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(link("auditoria", { lang }));
    await choose(page, archiveFile("all.json", longHistory()));
    await expectReport(page, {});
    const headlines = summary(page).locator("[data-partial=true]");
    await expect(headlines).toHaveCount(4);
    for (const headline of await headlines.all()) await expect(headline).toBeInViewport({ ratio: 0.99 });
    const closed = await page.locator("main").innerText();
    expect(closed.split(/\s+/).filter((word) => /^\D*\p{L}\D*$/u.test(word)).length).toBeLessThanOrEqual(400);
    expect(closed).not.toMatch(/\d (apuestas|bets)|(apuestas|bets): \d/i);
  });
}

test("a damaged day is in every headline, on the page and on paper, until it is replaced", async ({
  page,
}) => {
  const [first, second] = wholeDays(2).map((day) => JSON.stringify(day));
  await auditInEnglish(page, first);
  await expectData(net(page), { partial: false });
  await choose(page, archiveFile("second.json", second.slice(0, -50)));
  await expect(net(page)).toContainText(/in what could be read.*second\.json/);
  await page.getByText("Warnings about the files").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  for (const media of ["print", "screen"]) {
    await page.emulateMedia({ media });
    await expect(summary(page).getByRole("heading", { name: "? (incomplete data)" })).toHaveCount(3);
  }
  await choose(page, archiveFile("again.json", second));
  await expectData(net(page), { partial: false });
});

test("a crooked day is named, and its bets open", async ({ page }) => {
  const isRobbed = ({ createdAt }) => new Date(createdAt).toISOString().startsWith("2025-01-20");
  const robbed = Array.from({ length: 20 }, (_, extra) => ({
    ...diceBet(SEED, 5000 + extra, 77.77),
    createdAt: Date.UTC(2025, 0, 20, 5),
  }));
  await auditInEnglish(page, [
    ...FAIR.map((bet) => (isRobbed(bet) ? diceBet(SEED, bet.nonce, 77.77) : bet)),
    ...robbed,
  ]);
  await expectData(verdict(page), { verdict: "unusual" });
  await expect(verdict(page)).toContainText(
    "The worst is in Dice, on Jan 20, 2025 (UTC). You won 0 of 44 plays",
  );
  await page.getByRole("button", { name: "See those bets" }).click();
  await expect(page.getByTestId("audit-bets").getByText("1–10 of 44")).toBeInViewport();
});

test("a limit can be changed beside the help line, and a title found", async ({ page }) => {
  await auditInEnglish(page, longHistory());
  const limits = page.getByTestId("audit-limits");
  await expect(limits.getByRole("link")).toContainText("National Council");
  // Only the 200 rounds of $400 are above it, at an edge of 4 %.
  await field(page, "stakeCap").fill("399");
  await expect(limits.getByRole("status").first()).toHaveText("$8.00");
  await field(page, "stakeCap").fill("ten");
  await expect(limits.getByRole("alert")).toBeVisible();
  await expect(limits.getByRole("status").first()).toHaveText("…");

  await unfold(page, "What you played");
  await page.getByRole("searchbox", { name: "Find a game" }).fill("olymp");
  await expect(
    page.getByTestId("audit-where").getByRole("table", { name: "Game" }).getByRole("rowheader"),
  ).toHaveText(["Gates of Olympus"]);
});
