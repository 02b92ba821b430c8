import Papa from "papaparse";
import { ALL_RECORDS, ALL_SEEDS, paying, recordOf } from "../../src/engine/audit/records.fixtures.ts";
import { choose, openAudit, summary } from "../support/audit.ts";
import {
  archiveFile,
  breakWorkersAfter,
  downloadText,
  expect,
  expectData,
  goBack,
  test,
} from "../support/site.ts";

const MARKUP = "=HYPERLINK(1)<img src=x>";

/** Drops files made in the page. `size` stands in for contents too large to make. */
function drop(page, files) {
  return page.getByRole("heading", { level: 1 }).evaluate((target, list) => {
    const made = list.map(({ name, text = "", size }) => {
      const file = new File([text], name);
      return size ? Object.defineProperty(file, "size", { value: size }) : file;
    });
    const event = new Event("drop", { bubbles: true, cancelable: true });
    target.dispatchEvent(Object.assign(event, { dataTransfer: { types: ["Files"], files: made } }));
  }, files);
}

test("from dropped files to findings, the verifier and the exports", async ({ page }) => {
  const honest = ALL_RECORDS.filter(({ id }) => id !== "bet-dice" && id !== "bet-wheel");
  const others = [
    recordOf("dice", { result: 11.11 }),
    recordOf("wheel", {}, paying(1.5)),
    { id: "slot", type: "thirdparty", gameName: MARKUP, ip: "192.0.2.1/32" },
    honest[0],
  ];
  await openAudit(page);
  await drop(page, [
    { name: "flat.json", text: JSON.stringify(honest) },
    { name: "wrapped.json", text: JSON.stringify(others.map((data) => ({ user_id: "private-user", data }))) },
  ]);
  await expectData(summary(page), {
    state: "done",
    total: 16,
    verified: 0,
    unchecked: 16,
    "payout-mismatch": 1,
  });

  await page.getByTestId("audit-seeds").fill(`Mis semillas:\n${ALL_SEEDS}\notra: ${"c".repeat(64)}`);
  await expectData(summary(page), { verified: 14, mismatch: 1, unchecked: 1, state: "done" });
  await expect(summary(page)).toContainText(
    "un resultado no coincide con las semillas y un pago no sigue las reglas",
  );
  await expect(page.getByRole("alert")).toContainText("cccc");
  const findings = page.getByTestId("audit-bets").getByRole("listitem");
  await expect(findings).toHaveText([/Dice.*11,11.*28,07/, /Wheel.*1,5×.*3×/]);

  await findings.first().getByRole("link").click();
  await expect(page.getByTestId("outcome-json")).toHaveText('{"roll":28.07}');
  await expect(page.getByTestId("commitment")).toHaveAttribute("data-verdict", "match");
  await expect(page.getByTestId("record-verdict")).toContainText("11,11");
  await expectData(page.getByTestId("record-verdict"), { verdict: "mismatch" });
  await page.getByLabel("Nonce siguiente").click();
  await expect(page.getByTestId("record-verdict")).toHaveCount(0);
  await goBack(page);

  await page.getByLabel("Mostrar").selectOption("unchecked");
  await expect(findings).toContainText([MARKUP]);
  const csv = await downloadText(page, page.getByRole("button", { name: "CSV" }));
  const { data } = Papa.parse(csv.trim(), { header: true });
  expect(data).toHaveLength(16);
  expect(data.map((row) => row.Juego)).toContain(`'${MARKUP}`);
  expect(data.find((row) => row.Juego === "Dice")).toMatchObject({
    Resultado: "no coincide",
    "Resultado: esperado": "28.07",
  });
  await page.getByLabel("Incluir todas las apuestas").check();
  const json = await downloadText(page, page.getByRole("button", { name: "JSON", exact: true }));
  expect(JSON.parse(json)).toMatchObject({
    report: { total: 16, mismatch: 1 },
    bets: { rows: { length: 16 } },
  });
  expect(csv + json + (await page.content())).not.toMatch(/192\.0\.2|private-user/);

  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { name: "Hallazgos" })).toBeVisible();
  await expect(page.getByTestId("audit-seeds")).toBeHidden();
});

test("the verdict is clean only once everything has been read and checked", async ({ page }) => {
  await openAudit(page);
  await choose(page, archiveFile("day.json", ALL_RECORDS));
  await expect(summary(page)).toContainText("Aún no se sabe");
  await page.getByTestId("audit-seeds").fill(ALL_SEEDS);
  await expect(summary(page)).toContainText("Todo coincide con las semillas");

  const cut = JSON.stringify([recordOf("dice", {}, { id: "another day" }), ...ALL_RECORDS]).slice(0, 500);
  await choose(
    page,
    archiveFile("cut.json", cut),
    archiveFile("empty.json", ""),
    archiveFile("page.json", "<html>"),
    archiveFile("odd.json", [7, ALL_RECORDS[0]]),
  );
  await expect(page.getByRole("alert").locator("p")).toHaveText([
    /cut\.json.*cortado/,
    /empty\.json.*vacío/,
    /page\.json.*no es un archivo/,
    /odd\.json.*Posición: 1/,
  ]);
  await expectData(summary(page), { total: 15, verified: 15 });
  await expect(summary(page)).toContainText("No se pudieron leer enteros 3 archivos");
});

test("a file saved again with a byte-order mark, in UTF-8 or UTF-16, holds the same bets", async ({
  page,
}) => {
  const text = `\ufeff${JSON.stringify([recordOf("dice", {}, { clientSeed: "ñandú" })], null, 2).replaceAll("\n", "\r\n")}`;
  await openAudit(page);
  await choose(page, archiveFile("8.json", text), archiveFile("16.json", Buffer.from(text, "utf16le")));
  await expectData(summary(page), { state: "done", total: 1 });
  await expect(page.getByTestId("audit-checks")).toContainText("contados una sola vez: 1");
});

test("files past the limits are refused with the limit", async ({ page }) => {
  await openAudit(page);
  await drop(page, [{ name: "huge.json", size: 250_000_001 }]);
  await expect(page.getByRole("alert")).toHaveText(/huge\.json.*250 MB/);
  await drop(page, Array(9).fill({ name: "big.json", size: 240_000_000 }));
  await expect(page.getByRole("alert")).toContainText("2 GB");
  await expect(summary(page)).toHaveCount(0);
});

test("Cancel ends the worker and shows no report; it can run again", async ({ page }) => {
  await openAudit(page);
  // Holds the work back until the test has pressed Cancel.
  await page.evaluate(() => {
    window.post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = () => {};
  });
  await choose(page, archiveFile("day.json", ALL_RECORDS));
  await page.getByRole("button", { name: "Cancelar" }).click();
  await expect(summary(page)).toContainText("no hay informe");
  await expect.poll(() => page.workers().length).toBe(0);
  await page.evaluate(() => {
    Worker.prototype.postMessage = window.post;
  });
  await page.getByRole("button", { name: "Continuar" }).click();
  await expectData(summary(page), { state: "done", total: 15 });
});

test("a failed worker is an error", async ({ page }) => {
  await breakWorkersAfter(page, 1);
  await openAudit(page);
  await choose(page, archiveFile("day.json", ALL_RECORDS));
  await expectData(summary(page), { state: "failed" });
});

test("the example is labelled, and gives way to real files", async ({ page }) => {
  await openAudit(page);
  await page.getByText("Ver un informe de ejemplo").click();
  await expect(page.getByText("Ejemplo generado por Cotejo")).toBeVisible();
  await expectData(summary(page), { total: 720, verified: 600 });
  await page.getByTestId("audit-seeds").fill(ALL_SEEDS);
  await choose(page, archiveFile("day.json", ALL_RECORDS));
  await expectData(summary(page), { total: 15, verified: 15 });
  await expect(page.getByText("Ejemplo generado por Cotejo")).toHaveCount(0);
});
