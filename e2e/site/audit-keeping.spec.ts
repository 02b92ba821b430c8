import { ALL_RECORDS, ALL_SEEDS, seedOf } from "../../src/engine/audit/records.fixtures.ts";
import { choose, expectReport, openAudit, summary } from "../support/audit.ts";
import { archiveFile, BET, expect, expectData, test } from "../support/site.ts";

const keep = (page) => page.getByTestId("audit-keep");
const saved = (page) => expectData(keep(page), { saved: true });
const expectFault = (page, fault) => expectData(page.getByTestId("keep-fault"), { fault });
const week = (from, to) => archiveFile("bet-archive.json", ALL_RECORDS.slice(from, to));

/** Everything in the database, after putting `entries` there. */
function stored(page, entries = {}) {
  return page.evaluate(async (toPut) => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const opening = indexedDB.open("cotejo");
    opening.onupgradeneeded = () => opening.result.createObjectStore("audit");
    const table = (await result(opening)).transaction("audit", "readwrite").objectStore("audit");
    for (const [key, value] of Object.entries(toPut)) table.put(value, key);
    const [keys, values] = await Promise.all([result(table.getAllKeys()), result(table.getAll())]);
    await new Promise((done) => (table.transaction.oncomplete = done));
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  }, entries);
}

async function openWith(page, entries) {
  await page.goto("");
  await stored(page, entries);
  await openAudit(page);
}

/** Reloads, and says whether the page asked first. */
async function warnsOnLeaving(page) {
  let asked = false;
  const answer = (dialog) => {
    asked = dialog.type() === "beforeunload";
    dialog.accept();
  };
  page.on("dialog", answer);
  await page.reload();
  page.off("dialog", answer);
  return asked;
}

/** As the first release of the format wrote it. Never change it: every later release must open it. */
const VERSION_1 = {
  meta: { version: 1, seeds: [BET.server] },
  "file:1": {
    name: "bet-archive.json",
    added: 1798200000000,
    json: `[{"id":"a","iid":"house:1","type":"casino","createdAt":1756684800000,"currency":"usdt","amount":1,"value":1,"payout":2,"payoutMultiplier":2,"nonce":3,"clientSeed":"aR3kRBVn","serverSeedHash":"97139e593bce24783a3c4be064b07a07952e08f7f6f5d16a28abfc69c8453f99","stateDice":{"result":59.67,"target":50.5,"condition":"above"}}]`,
  },
  "file:2": { name: "march.rar", added: 1798200000001, problem: "extract-first" },
};

test("by default nothing is stored, and the page warns before it is left", async ({ page }) => {
  await openAudit(page);
  await page.getByRole("heading", { level: 1 }).click();
  expect(await warnsOnLeaving(page)).toBe(false);
  await page.getByTestId("audit-seeds").fill(ALL_SEEDS);
  await choose(page, week(0, 5));
  await expectReport(page, { verified: 5 });
  await summary(page).getByRole("heading").first().click();
  await expect(keep(page)).not.toBeChecked();
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  expect(await warnsOnLeaving(page)).toBe(true);
  await expect(page.getByTestId("audit-seeds")).toHaveValue("");
});

test("kept bets and seeds survive a reload, later files add to them, and one button forgets", async ({
  page,
}) => {
  const odd = { ...ALL_RECORDS[0], fieldOfTheFuture: [1, { a: null }] };
  await openAudit(page);
  await choose(page, archiveFile("bet-archive.json", [odd, ...ALL_RECORDS.slice(1, 5)]));
  await keep(page).check();
  await page.getByTestId("audit-seeds").fill(`my password is hunter2\n${ALL_SEEDS}`);
  await expectReport(page, { verified: 5 });
  await saved(page);
  expect(await warnsOnLeaving(page)).toBe(false);
  await expectReport(page, { total: 5, verified: 5 });

  await choose(page, week(3, 15));
  await expectReport(page, { total: 15 });
  await saved(page);
  await page.reload();
  await expectReport(page, { total: 15, verified: 15 });
  const everything = Object.values(await stored(page));
  expect(JSON.stringify(everything)).not.toMatch(/192\.0\.2|private-user|hunter2/);
  expect(everything.map(({ json }) => json).join()).toContain('"fieldOfTheFuture":[1,{"a":null}]');

  await page.getByRole("button", { name: "Olvidarlo todo" }).click();
  await expect(summary(page)).toHaveCount(0);
  await expect(page.getByTestId("audit-seeds")).toHaveValue("");
  expect(await stored(page)).toEqual({});
  await page.reload();
  await expect(keep(page)).not.toBeChecked();
});

test("a stored value of version 1 opens whole, and a replaced or removed file leaves the storage", async ({
  page,
}) => {
  await openWith(page, VERSION_1);
  await expectReport(page, { total: 1, verified: 1, "payout-mismatch": 0 });
  await expect(page.getByRole("alert")).toContainText("march.rar");
  await saved(page);
  expect(await stored(page)).toEqual(VERSION_1);

  await page.getByLabel("Quitar march.rar").click();
  await expect.poll(async () => Object.keys(await stored(page))).toEqual(["file:1", "meta"]);
});

test("the example is never kept", async ({ page }) => {
  await openAudit(page);
  await keep(page).check();
  await page.getByText("Ver un informe de ejemplo").click();
  await expectReport(page, { total: 720 });
  await saved(page);
  expect(await stored(page)).toEqual({ meta: { version: 1, seeds: [] } });
});

test("blocked storage is no fault until it is asked for, and the audit goes on", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.databases = IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await openAudit(page);
  await choose(page, week(0, 5));
  await expectReport(page, { total: 5 });
  await expect(page.getByTestId("keep-fault")).toHaveCount(0);
  await keep(page).click();
  await expectFault(page, "blocked");
  await expect(keep(page)).not.toBeChecked();
  await expectReport(page, { total: 5 });
});

test("full storage says so, keeps what it had, and warns before the rest is lost", async ({ page }) => {
  await openWith(page, VERSION_1);
  await saved(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await choose(page, week(0, 5));
  await expectFault(page, "full");
  await expectReport(page, { total: 6 });
  await page.getByTestId("keep-fault").click();
  expect(await warnsOnLeaving(page)).toBe(true);
  await expectReport(page, { total: 1, verified: 1 });
});

test("damaged storage gives what it can, never a clean verdict, and nothing is erased", async ({ page }) => {
  const { "file:2": _, ...good } = VERSION_1;
  await openWith(page, { ...good, meta: "{versi", "file:3": { name: 7 } });
  await expectFault(page, "damaged");
  await page.getByTestId("audit-seeds").fill(BET.server);
  await expectReport(page, { total: 1, verified: 1 });
  await expect(summary(page)).toContainText("pero falta una parte");
  await saved(page);
  expect(Object.values(await stored(page))).toEqual(["{versi", good["file:1"], { name: 7 }, good.meta]);
});

test("a later release's storage is left untouched", async ({ page }) => {
  const later = { ...VERSION_1, meta: { version: 2, vault: "?" } };
  await openWith(page, later);
  await expectFault(page, "newer");
  await choose(page, week(0, 5));
  await keep(page).click();
  await expectReport(page, { total: 5 });
  await expect(keep(page)).not.toBeChecked();
  expect(await stored(page)).toEqual(later);
});

test("two tabs share what is kept, lose nothing of each other's, and forget together", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await Promise.all([openAudit(page), openAudit(other)]);
  await keep(page).check();
  await expect(keep(other)).toBeChecked();
  await Promise.all([
    page.getByTestId("audit-seeds").fill(seedOf("dice")),
    other.getByTestId("audit-seeds").fill(seedOf("keno")),
  ]);
  await Promise.all([choose(page, week(0, 9)), choose(other, week(7, 15))]);
  for (const tab of [page, other]) {
    await expectReport(tab, { total: 15 });
    for (const game of ["dice", "keno"])
      await expect(tab.getByTestId("audit-seeds")).toHaveValue(new RegExp(seedOf(game)));
  }

  await other.getByRole("button", { name: "Olvidarlo todo" }).click();
  await expect(summary(page)).toHaveCount(0);
  await expect(keep(page)).not.toBeChecked();
  expect(await stored(page)).toEqual({});
});
