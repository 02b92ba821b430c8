import { randomBytes } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { ALL_RECORDS, ALL_SEEDS, seedOf } from "../../src/engine/audit/records.fixtures.ts";
import { choose, expectReport, openAudit, openFiles, openList, summary } from "../support/audit.ts";
import {
  archiveFile,
  BET,
  expect,
  expectData,
  goBack,
  openSection,
  prefixWorkers,
  test,
} from "../support/site.ts";

const keep = (page) => page.getByTestId("audit-keep");
const saved = (page) => expectData(keep(page), { saved: true });
const expectFault = (page, fault) => expectData(page.getByTestId("keep-fault"), { fault });
const week = (from, to) => archiveFile("bet-archive.json", ALL_RECORDS.slice(from, to));

async function forget(page) {
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Olvidarlo todo" }).click();
}

/** A zip of 40 days with 100 bets each. It is on the disk, so that it is the same file when it is picked again. */
function bigZip({ outputDir }, padding = () => "") {
  const day = (number) =>
    Array.from({ length: 100 }, (_, bet) => ({
      id: `${number}-${bet}`,
      type: "thirdparty",
      note: padding(),
    }));
  const days = Array.from({ length: 40 }, (_, n) => [
    `${n}/bet-archive.json`,
    Buffer.from(JSON.stringify(day(n))),
  ]);
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(`${outputDir}/year.zip`, zipSync(Object.fromEntries(days)));
  return `${outputDir}/year.zip`;
}

/** Makes the worker hand over a few files at a time, and the page ask for no second lot until `goOn()`. */
async function stallWhileKeeping(page) {
  await prefixWorkers(page, "let now = 0; performance.now = () => (now += 50);");
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    const allowed = new Promise((resolve) => Object.assign(window, { goOn: resolve }));
    Worker.prototype.postMessage = function (message, transferred) {
      const isForMore = message.path?.[0] === "pack" && message.argumentList[0].value === undefined;
      if (isForMore) allowed.then(() => post.call(this, message));
      else post.call(this, message, transferred);
    };
  });
}

const filesIn = async (page) => Object.values(await stored(page)).filter(({ json }) => json).length;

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
  await saved(page);
  await forget(page);
  await expect(summary(page)).toHaveCount(0);
  await expect(page.getByTestId("audit-seeds")).toHaveValue("");
  await expect.poll(() => stored(page)).toEqual({});
  await page.reload();
  await expect(keep(page)).not.toBeChecked();
});

test("what version 1 stored opens whole and stays as it is, though a dismissed warning shows again", async ({
  page,
}) => {
  const released = JSON.parse(readFileSync("e2e/fixtures/kept-audit-version-1.json", "utf8"));
  released.meta.dismissed = Object.keys(released).filter((key) => released[key].problem);
  await openWith(page, released);
  await expectReport(page, { total: 14, verified: 14 });
  const warnings = page.getByRole("alert").first().locator("p");
  await expect(warnings).toHaveText([/notes\.txt/, /log\.jsonl.*cortado/, /march\.rar/]);
  await saved(page);
  expect(await stored(page)).toEqual(released);
});

test("a removed file leaves the storage", async ({ page }) => {
  await openWith(page, VERSION_1);
  await expectReport(page, { total: 1, verified: 1, "payout-mismatch": 0 });
  await expect(page.getByRole("alert")).toContainText("march.rar");
  await saved(page);
  expect(await stored(page)).toEqual(VERSION_1);

  await openFiles(page);
  await page.getByLabel("Quitar march.rar").click();
  await expect.poll(async () => Object.keys(await stored(page))).toEqual(["file:1", "meta"]);
});

test("the example is never kept", async ({ page }) => {
  await openAudit(page);
  await keep(page).check();
  await page.getByText("Ver un informe de ejemplo").click();
  await expectReport(page, { total: 720 });
  await saved(page);
  expect(await stored(page)).toEqual({ meta: expect.objectContaining({ version: 1, seeds: [] }) });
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
  await expect(summary(page)).toContainText("No se pudo leer entero");
  await saved(page);
  expect(Object.values(await stored(page))).toEqual([
    "{versi",
    good["file:1"],
    { name: 7 },
    expect.objectContaining(good.meta),
  ]);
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

  await forget(other);
  await expect(summary(page)).toHaveCount(0);
  await expect(keep(page)).not.toBeChecked();
  await expect.poll(() => stored(page)).toEqual({});
});

test("a tab closed in mid-write reopens saying what is missing, until that file is added again", async ({
  page,
  context,
}, info) => {
  const zip = bigZip(info);
  await stallWhileKeeping(page);
  await openAudit(page);
  await keep(page).check();
  await choose(page, zip);
  await expect.poll(() => filesIn(page)).toBeGreaterThan(0);
  await expectData(keep(page), { saved: false });
  await page.close();

  const later = await context.newPage();
  await openAudit(later);
  await expect(later.getByRole("alert")).toContainText("«year.zip» no se ha guardado entero");
  await expect(summary(later)).toContainText("No se pudo leer entero");
  await choose(later, zip);
  await expectReport(later, { total: 4000 });
  await saved(later);
  await later.reload();
  await expectReport(later, { total: 4000 });
  await expect(later.getByRole("alert")).toHaveCount(0);
});

test("when the quota runs out, the page says so, and so does what reopens", async ({
  page,
  context,
  baseURL,
}, info) => {
  const browser = await context.newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", {
    origin: new URL(baseURL).origin,
    quotaSize: 300_000,
  });
  await openAudit(page);
  await keep(page).check();
  await choose(
    page,
    bigZip(info, () => randomBytes(150).toString("hex")),
  );
  await expectFault(page, "full");
  await expectReport(page, { total: 4000 });
  await expect(page.getByText("Guardado.")).toHaveCount(0);

  const later = await context.newPage();
  await openAudit(later);
  await expect(later.getByRole("alert")).toContainText("«year.zip» no se ha guardado entero");
});

test("bets forgotten from a second tab stay forgotten, even by a tab that was saving and never heard", async ({
  page,
  context,
}, info) => {
  await stallWhileKeeping(page);
  await page.addInitScript(() => {
    BroadcastChannel.prototype.addEventListener = () => {};
  });
  await openAudit(page);
  await keep(page).check();
  await choose(page, bigZip(info));
  await expect.poll(() => filesIn(page)).toBeGreaterThan(0);

  const other = await context.newPage();
  await openAudit(other);
  await expect(summary(other)).toBeVisible();
  await forget(other);
  await keep(other).check();
  await saved(other);
  await page.evaluate(() => goOn());
  await expectFault(page, "erased");
  expect(Object.keys(await stored(other))).toEqual(["meta"]);
  await expect(summary(other)).toHaveCount(0);
});

test("forgetting takes an opened bet's seeds out of the verifier, in every tab and on going back", async ({
  page,
  context,
}) => {
  await openWith(page, VERSION_1);
  await openList(page);
  await page.getByTestId("audit-bets").getByRole("link").click();
  await expect(page.getByTestId("outcome-json")).toHaveText('{"roll":59.67}');
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByTestId("outcome-json")).toHaveCount(1);

  await openSection(page, "Mi historial");
  await forget(page);
  await expect(page.getByRole("link", { name: "Verificar", exact: true })).not.toHaveAttribute(
    "href",
    /server/,
  );
  await goBack(page);
  for (const tab of [page, other]) {
    await expect(tab.locator("[name=server]")).toHaveValue("");
    expect(tab.url()).not.toContain(BET.server);
  }
});

test("while a kept audit loads, the page says so and is ticked", async ({ page }) => {
  await page.goto("");
  await stored(page, VERSION_1);
  // A transaction that goes on asking for more holds up all others.
  await page.evaluate(() => {
    indexedDB.open("cotejo").onsuccess = ({ target }) => {
      const table = target.result.transaction("audit", "readwrite").objectStore("audit");
      const hold = () => window.release || Object.assign(table.count(), { onsuccess: hold });
      hold();
    };
  });
  await openAudit(page);
  await expect(page.getByTestId("audit-opening")).toBeVisible();
  await expect(keep(page)).toBeChecked();
  await expect(page.getByText("Dónde descargar")).toHaveCount(0);
  await page.evaluate(() => Object.assign(window, { release: true }).release);
  await expectReport(page, { total: 1 });
  await expect(page.getByTestId("audit-opening")).toHaveCount(0);
});

for (const isGranted of [true, false]) {
  test(`the page heeds persist() answering ${isGranted}, and notices storage cleared under it`, async ({
    page,
    context,
    baseURL,
  }) => {
    await page.addInitScript((answer) => {
      StorageManager.prototype.persist = async () => answer;
    }, isGranted);
    await openAudit(page);
    await choose(page, week(0, 5));
    await keep(page).check();
    await saved(page);
    await expect(page.getByText("no se compromete")).toHaveCount(isGranted ? 0 : 1);

    const browser = await context.newCDPSession(page);
    await browser.send("Storage.clearDataForOrigin", {
      origin: new URL(baseURL).origin,
      storageTypes: "indexeddb",
    });
    await expectFault(page, "erased");
    await expect(keep(page)).not.toBeChecked();
    await keep(page).check();
    await saved(page);
    expect(await filesIn(page)).toBe(1);
  });
}

test("a bet that was opened by its address is forgotten too, even after a reload", async ({ page }) => {
  await page.goto(`verificar/dice/#${new URLSearchParams(BET)}`);
  await expect(page.getByTestId("outcome-json")).toHaveCount(1);
  await openSection(page, "Mi historial");
  await choose(page, archiveFile("day.json", ALL_RECORDS));
  await keep(page).check();
  await saved(page);
  await forget(page);
  await page.reload();
  await expect(page.getByText("Read this page in English")).toBeVisible();
  await goBack(page);
  await expect(page.locator("[name=server]")).toHaveValue("");
});

test.describe("when iOS drops the connection with no event", () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const [used, transaction] = [new Set(), IDBDatabase.prototype.transaction];
      window.dropConnections = () => {
        for (const database of used) database.close();
      };
      IDBDatabase.prototype.transaction = function (name, mode) {
        used.add(this);
        if (window.fails?.(mode)) throw new DOMException("", "UnknownError");
        return transaction.call(this, name, mode);
      };
    }),
  );

  test("forgetting still erases, and says so only once it has", async ({ page }) => {
    await openWith(page, VERSION_1);
    await saved(page);
    await page.evaluate(() => Object.assign(window, { fails: () => true }).length);
    await forget(page);
    await expectFault(page, "not-erased");
    await expect(page.getByText("Olvidado")).toHaveCount(0);

    await page.evaluate(() => Object.assign(window, { fails: undefined }).dropConnections());
    await forget(page);
    await expect(page.getByText("Olvidado")).toBeVisible();
    expect(await stored(page)).toEqual({});
  });

  test("a failed read calls no file damaged", async ({ page }) => {
    await page.addInitScript(() => Object.assign(window, { fails: (mode) => mode === "readonly" }));
    await openWith(page, VERSION_1);
    await expectFault(page, "unopened");
    await expect(page.getByText("está dañada")).toHaveCount(0);
    expect(await stored(page)).toEqual(VERSION_1);
  });

  test("a notice goes once the storage answers again", async ({ page }) => {
    await openWith(page, VERSION_1);
    await saved(page);
    await page.evaluate(() => Object.assign(window, { fails: () => true }).dropConnections());
    await choose(page, week(0, 5));
    await expectFault(page, "blocked");
    await page.evaluate(() => Object.assign(window, { fails: undefined }).length);
    await saved(page);
    await expect(page.getByTestId("keep-fault")).toHaveCount(0);
    expect(await filesIn(page)).toBe(2);
  });
});
