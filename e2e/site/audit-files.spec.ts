import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { ALL_RECORDS, ALL_SEEDS, recordOf } from "../../src/engine/audit/records.fixtures.ts";
import { choose, expectReport, openAudit, summary } from "../support/audit.ts";
import { archiveFile, downloadText, expect, expectData, test } from "../support/site.ts";

const day = (from, to) => JSON.stringify(ALL_RECORDS.slice(from, to));
const complaints = (page) => page.getByRole("alert").first().locator("p");
const sources = (page) => page.getByTestId("audit-sources").getByRole("listitem");

const YEAR = {
  "year/june/bet-archive.json": day(0, 5),
  "year/july/week 1/bet-archive.json": day(5, 10),
  "year/bet-archive.json.gz": gzipSync(day(10)),
  "year/notes.txt": "ask support about Tuesday",
  "year/.DS_Store": "\0\0\0\x01Bud1",
  "year/__MACOSX/._bet-archive.json": "\0\x05\x16\x07",
};

function folderOf(files, root) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return join(root, "year");
}

const WAYS_IN = {
  "a zip"(page) {
    const entries = Object.entries(YEAR).map(([path, content]) => [path, Buffer.from(content)]);
    return choose(page, archiveFile("year.zip", zipSync(Object.fromEntries(entries))));
  },
  "a picked folder": (page, root) => page.getByTestId("audit-folder").setInputFiles(folderOf(YEAR, root)),
  async "a dropped folder"(page, root) {
    const browser = await page.context().newCDPSession(page);
    const data = { items: [], files: [folderOf(YEAR, root)], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await browser.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
  },
};

for (const [way, add] of Object.entries(WAYS_IN)) {
  test(`${way} is read at any depth: litter is skipped, and a note is named and costs nothing`, async ({
    page,
  }, { outputDir }) => {
    await openAudit(page);
    await page.getByTestId("audit-seeds").fill(ALL_SEEDS);
    await add(page, outputDir);
    await expectReport(page, { total: 15, verified: 15 });
    await expect(complaints(page)).toHaveText([/notes\.txt/]);
    await expect(summary(page)).toContainText("Todas las apuestas leídas coinciden");
  });
}

test("a good copy replaces a damaged file of the same name, and no other", async ({ page }) => {
  await openAudit(page);
  await page.getByTestId("audit-seeds").fill(ALL_SEEDS);
  await choose(
    page,
    archiveFile("a.json", day(0, 5).slice(0, -9)),
    archiveFile("b.rar", "Rar!\x1a\x07\0"),
    archiveFile("c.json", day(5)),
  );
  await expect(complaints(page)).toHaveText([/a\.json.*cortado/, /b\.rar.*Extráelo primero/]);
  const csv = await downloadText(page, page.getByRole("button", { name: "CSV" }));
  const json = await downloadText(page, page.getByRole("button", { name: "JSON", exact: true }));
  for (const exported of [csv, json]) expect(exported).toContain("b.rar");

  await choose(page, archiveFile("a.json", day(0, 5)));
  await expectReport(page, { total: 15, verified: 15 });
  await expect(complaints(page)).toHaveText([/b\.rar/]);
  await expect(summary(page)).toContainText("pero falta una parte");

  await page.getByLabel("Quitar b.rar").click();
  await expect(sources(page)).toHaveText([/c\.json.*10/, /a\.json.*5.*sustituye/]);
  await expect(summary(page)).toContainText("Todas las apuestas leídas coinciden");
});

test("removing a file removes its bets, and starting again leaves the seeds", async ({ page }) => {
  await openAudit(page);
  await page.getByTestId("audit-seeds").fill(ALL_SEEDS);
  await choose(page, ...[day(0, 5), day(3, 9), day(9)].map((text, n) => archiveFile(`${n}.json`, text)));
  await expectReport(page, { total: 15 });
  await page.getByLabel("Quitar 1.json").click();
  await expectReport(page, { total: 11, verified: 11 });
  await page.getByRole("button", { name: "Empezar de nuevo" }).click();
  await expect(summary(page)).toHaveCount(0);
  await expect(page.getByTestId("audit-seeds")).toHaveValue(ALL_SEEDS);
});

test("the saved file opens as the same audit, seeds and gaps included", async ({ page, context }) => {
  await openAudit(page);
  await page.getByTestId("audit-seeds").fill(ALL_SEEDS);
  await choose(
    page,
    archiveFile("a.json", day(0, 9)),
    archiveFile("a.json", `${day(9, 14)}${day(14).slice(0, -9)}`),
  );
  await expectReport(page, { total: 14, verified: 14 });
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Guardar todo en un archivo" }).click(),
  ]);

  const later = await context.newPage();
  await openAudit(later);
  await choose(later, await download.path());
  await expectReport(later, { total: 14, verified: 14 });
  await expect(summary(later)).toContainText("pero falta una parte");
});

test("a shape that cannot be read is offered to copy, without ids or addresses", async ({ page }) => {
  const { stateDice, ...bet } = recordOf("dice");
  const state = { lane: 4, userId: "private-user", from: "192.0.2.1" };
  await openAudit(page);
  await choose(page, archiveFile("a.json", [{ ...bet, gameName: "chicken", stateChicken: state }]));
  const sample = page.getByTestId("audit-samples").getByRole("textbox");
  await expect(sample).toHaveValue(/"lane":\s*4/);
  await expect(sample).not.toHaveValue(/private-user|192\.0|bet-dice|house:/);
});

test("Back from a bet returns to the same filter, page and place; a search ignores the filter", async ({
  page,
}) => {
  const bets = Array.from({ length: 30 }, (_, n) =>
    recordOf("dice", {}, { id: `d${n}`, iid: `house:${500 + n}`, nonce: 100 + n }),
  );
  await page.setViewportSize({ width: 390, height: 800 });
  await openAudit(page);
  await choose(page, archiveFile("a.json", [...bets, recordOf("wheel")]));
  const list = page.getByTestId("audit-bets");
  await list.getByLabel("Mostrar").selectOption("unchecked");
  await list.getByLabel("Página siguiente").click();
  await expect(list.getByRole("status")).toHaveText(/^11/);
  await expect(page.getByTestId("audit-luck")).toHaveAttribute("aria-busy", "false");
  const followed = list.getByRole("link").nth(6);
  await followed.scrollIntoViewIfNeeded();
  const before = await followed.boundingBox();
  await followed.click();
  await expect(list).toHaveCount(0);

  await page.goBack();
  await expect(followed).toBeFocused();
  expect((await followed.boundingBox()).y).toBeCloseTo(before.y, -1);
  await expect(list.getByLabel("Mostrar")).toHaveValue("unchecked");
  await expect(list.getByRole("status")).toHaveText(/^11/);

  await list.getByLabel("Mostrar").selectOption("findings");
  await list.getByRole("textbox").fill("house:507");
  await expect(list.getByRole("listitem")).toHaveText([/nonce 107/]);
});

test("the CSV has the decimal mark that the player chose", async ({ page }) => {
  await openAudit(page);
  await choose(page, archiveFile("a.json", [recordOf("dice", {}, { amount: 2.25 })]));
  for (const [name, amount] of [
    [/Coma/, '"2,25"'],
    [/Punto/, '"2.25"'],
  ]) {
    await page.getByText(name).click();
    expect(await downloadText(page, page.getByRole("button", { name: "CSV" }))).toContain(amount);
  }
});

test("one id with 4,000 contents is one doubt, of a size that can be read", async ({ page }) => {
  const versions = Array.from({ length: 4000 }, (_, n) => recordOf("dice", { result: n / 100 }));
  await openAudit(page);
  await choose(page, archiveFile("a.json", versions));
  await expectReport(page, { total: 1, mismatch: 0 });
  await expect(page.getByTestId("audit-bets")).toContainText("3995");
  expect(await page.evaluate(() => document.body.scrollHeight)).toBeLessThan(6000);
});

test("a worker that dies without a word is reported, and Try again works", async ({ page }) => {
  await openAudit(page);
  await choose(page, archiveFile("a.json", ALL_RECORDS));
  await expectReport(page, { total: 15 });
  await page.workers()[0].evaluate(() => void setTimeout(close));
  await expectData(summary(page), { state: "failed" });
  await page.getByRole("button", { name: "Repetir" }).click();
  await expectReport(page, { total: 15 });
});
