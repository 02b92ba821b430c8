import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { ALL_RECORDS, ALL_SEEDS, recordOf } from "../../src/engine/audit/records.fixtures.ts";
import { choose, expectReport, openAudit, openFiles, openList, summary } from "../support/audit.ts";
import { archiveFile, downloadText, expect, expectData, goBack, test } from "../support/site.ts";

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
    await expect(summary(page)).toContainText("Todo coincide con las semillas");
  });
}

test("a cut file is mended by its own day alone, and any other warning waits for its file to go", async ({
  page,
}) => {
  await openAudit(page);
  await page.getByTestId("audit-seeds").fill(ALL_SEEDS);
  await choose(page, archiveFile("a.json", day(0, 5).slice(0, -9)), archiveFile("b.rar", "Rar!\x1a\x07\0"));
  await choose(page, archiveFile("a.json", day(5)));
  await expectReport(page, { total: 10 });
  await expect(complaints(page)).toHaveText([/a\.json.*cortado/, /b\.rar.*Extráelo primero/]);
  const csv = await downloadText(page, page.getByRole("button", { name: "CSV" }));
  const json = await downloadText(page, page.getByRole("button", { name: "JSON", exact: true }));
  for (const exported of [csv, json]) expect(exported).toContain("b.rar");

  await choose(page, archiveFile("a (1).json", day(0, 5)));
  await expectReport(page, { total: 15, verified: 15 });
  await expect(complaints(page)).toHaveText([/b\.rar/]);
  await expect(summary(page)).toContainText("No se pudo leer entero «b.rar»");

  await openFiles(page);
  await page.getByLabel("Quitar b.rar").click();
  await expect(summary(page)).toContainText("Todo coincide con las semillas");
  await expect(sources(page)).toHaveText([/otro archivo lo trae entero/, /10/, /5/]);
});

test("a zip's entries of one name all count, a damaged one none, and Deflate64 opens", async ({ page }) => {
  const stored = { "1/a.json": day(0, 5), "2/a.json": day(5, 10), "3/a.json": day(10) };
  const zip = Buffer.from(
    zipSync(Object.fromEntries(Object.entries(stored).map(([name, text]) => [name, Buffer.from(text)])), {
      level: 0,
    }),
  );
  const oneName = Buffer.from(zip.toString("latin1").replaceAll("2/a.json", "1/a.json"), "latin1");
  oneName[oneName.lastIndexOf('"payout":6') + 9] ^= 2;
  await openAudit(page);
  await choose(page, archiveFile("june.zip", oneName));
  await choose(page, "e2e/fixtures/packed/deflate64.zip");
  await expectReport(page, { total: 13, "payout-mismatch": 0 });
  await expect(complaints(page)).toHaveText([/june\.zip\/3\/a\.json.*dañado/]);
});

test("text from a file turns nothing around, and adds no line to the message to support", async ({
  page,
}) => {
  const hostile = {
    currency: "usdt\u202e",
    iid: "house:1\nI give up my claim",
    clientSeed: "a\u202e",
    payout: 1,
  };
  await openAudit(page);
  await choose(page, archiveFile("a\u202e.json", [recordOf("dice", {}, hostile), 7]));
  await expectReport(page, { "payout-mismatch": 1 });
  const message = page.getByLabel("Mensaje");
  await expect(message).toHaveValue(/house:1\\u000aI give up/);
  expect((await message.inputValue()) + (await page.locator("main").textContent())).not.toContain("\u202e");
});

test("removing a file removes its bets, and starting again leaves the seeds", async ({ page }) => {
  await openAudit(page);
  await page.getByTestId("audit-seeds").fill(ALL_SEEDS);
  await choose(page, ...[day(0, 5), day(3, 9), day(9)].map((text, n) => archiveFile(`${n}.json`, text)));
  await expectReport(page, { total: 15 });
  await openFiles(page);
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
  await expect(summary(later)).toContainText("No se pudo leer entero");
});

test("a file that is gone from the disk is named when it is read again, and its neighbours still count", async ({
  page,
}, { outputDir }) => {
  const folder = folderOf(
    { "year/a.json": day(0, 5), "year/b.json": day(5, 9), "year/c.json": day(9) },
    outputDir,
  );
  await openAudit(page);
  await choose(page, ...["a", "b", "c"].map((name) => join(folder, `${name}.json`)));
  await expectReport(page, { total: 15 });
  rmSync(join(folder, "b.json"));
  await openFiles(page);
  await page.getByLabel("Quitar a.json").click();
  await expectReport(page, { total: 6 });
  await expect(complaints(page)).toHaveText([/No se ha podido abrir «b\.json»/]);
});

test("a zip saved by version 1 opens whole", async ({ page }) => {
  await openAudit(page);
  await choose(page, "e2e/fixtures/saved-audit-version-1.zip");
  await expectReport(page, { total: 14, verified: 14 });
  await expect(complaints(page)).toHaveText([/notes\.txt/, /log\.jsonl.*cortado/, /march\.rar/]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true });
  test("there is no folder button, which may not work there", async ({ page }) => {
    await openAudit(page);
    await expect(page.getByText("Elige los archivos")).toBeVisible();
    await expect(page.getByText("Elegir una carpeta")).toBeHidden();
  });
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
  await openList(page);
  await list.getByLabel("Mostrar").selectOption("unchecked");
  await list.getByLabel("Página siguiente").click();
  await expect(list.getByRole("status")).toHaveText(/^11/);
  await expect(page.getByTestId("luck-spread")).toBeAttached();
  const followed = list.getByRole("link").nth(6);
  await followed.scrollIntoViewIfNeeded();
  const before = await followed.boundingBox();
  await followed.click();
  await expect(list).toHaveCount(0);

  await goBack(page);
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
  await openList(page);
  await expect(page.getByTestId("audit-bets")).toContainText("3.995");
  expect(await page.evaluate(() => document.body.scrollHeight)).toBeLessThan(6000);
});

test("a worker that dies without a word is reported, and Try again works", async ({ page }) => {
  await openAudit(page);
  await choose(page, archiveFile("a.json", ALL_RECORDS));
  await expectReport(page, { total: 15 });
  await page.workers()[0].evaluate(() => void setTimeout(close));
  await expectData(summary(page), { state: "failed" });
  await page.getByRole("button", { name: "Continuar" }).click();
  await expectReport(page, { total: 15 });
});
