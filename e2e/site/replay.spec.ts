import Papa from "papaparse";
import { referenceWords } from "../../src/engine/fairness/stream.fixtures.ts";
import {
  BET,
  breakWorkersAfter,
  downloadText,
  expect,
  expectData,
  field,
  link,
  openSection,
  test,
} from "../support/site.ts";

const summary = (page) => page.getByTestId("replay-summary");
const rows = (page) => page.getByTestId("replay-rows").getByRole("link");
const open = (page, params, game = "dice") =>
  page.goto(link(`historial/${game}`, { server: BET.server, client: BET.client, from: 1, ...params }));
const csvOf = async (page) =>
  Papa.parse((await downloadText(page, page.getByText("Descargar CSV"))).trim()).data;

/** By node:crypto. */
function rollOf(nonce, clientSeed = BET.client) {
  const [word] = referenceWords({ serverSeed: BET.server, clientSeed, nonce }, 1);
  return Math.floor((word / 2 ** 32) * 10001) / 100;
}

test("a link replays by itself over several workers, and exports what node:crypto gives", async ({
  page,
}) => {
  const client = "=1+1";
  const expected = Array.from({ length: 120_000 }, (_, index) => [
    index + 1,
    rollOf(index + 1, client),
  ]).filter(([, roll]) => roll >= 99);
  await open(page, { client, to: "120.000", min: 99 });
  await expectData(summary(page), { state: "done", scanned: 120_000, matches: expected.length });
  await expect(page.getByRole("table", { name: "Reparto de los resultados" }).getByRole("row")).toHaveCount(
    11,
  );

  const [header, ...lines] = await csvOf(page);
  expect(lines.map(([nonce, roll]) => [+nonce, +roll])).toEqual(expected);
  expect(lines[0][header.indexOf("Semilla del cliente")]).toBe("'=1+1");
});

test("it is one click from the verifier, and a row opens its bet there", async ({ page }) => {
  await page.goto(link("verificar/dice", BET));
  await page.getByText("Ver más apuestas de esta semilla").click();
  await expectData(summary(page), { state: "done", scanned: 1000 });
  await rows(page).nth(3).click();
  await expect(page.getByTestId("outcome-json")).toHaveText('{"roll":59.67}');
  await expect(page.getByTestId("commitment")).toHaveAttribute("data-verdict", "match");
});

test("a play carried from the verifier gives its average return and its longest losing run", async ({
  page,
}) => {
  const paid = Array.from({ length: 1000 }, (_, nonce) => (rollOf(nonce) > 50.5 ? "w" : "L")).join("");
  await page.goto(link("verificar/dice", { ...BET, target: 50.5 }));
  await page.getByText("Ver más apuestas de esta semilla").click();
  await expectData(page.getByTestId("replay-play"), {
    return: (2 * paid.replaceAll("L", "").length) / 1000,
    "longest-run": Math.max(...paid.split("w").map((run) => run.length)),
  });
  await expect(page.getByTestId("replay-play")).toContainText(/El RTP es del 98,99.*Probabilidad/);
  await field(page, "target").fill("100");
  await expect(page.getByRole("alert")).toContainText("99,99");
  await expectData(summary(page), { state: "done", scanned: 1000 });
  await expect(page.getByTestId("replay-play")).toHaveCount(0);
});

test("finds the real Keno bet at nonce 14512, and says what chance would give", async ({ page }) => {
  const seeds = {
    server: "fb30c5e2bbd8537b76c6df8e8e86533121cbeeae0bda9d306117147e656ad46e",
    client: "56e27fed-ece3-4279-ab56-96f71fe9b2ee",
  };
  await open(page, { ...seeds, to: 100_000 }, "keno");
  await field(page, "seen").fill("3, 7, 8, 13, 17, 27, 32, 35, 37, 39");
  await expectData(summary(page), { matches: 1, state: "done" });
  await expect(rows(page)).toHaveText([/^14512 /]);
  await expect(summary(page)).toContainText("1 de cada 8.477");
  await field(page, "seen").fill("3 7");
  await expect(summary(page)).toContainText("no prueba nada");
});

test("past 100,000 rows the counts go on, and the page and the export say so", async ({ page }) => {
  await open(page, { to: 100_500 }, "roulette");
  await expectData(summary(page), { state: "done", matches: 100_500 });
  await expect(page.getByText("La lista está cortada")).toBeVisible();
  expect(await rows(page).count()).toBeLessThan(60);
  await page.getByTestId("replay-rows").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(rows(page).last()).toHaveText(/^100000 /);
  const lines = await csvOf(page);
  expect(lines).toHaveLength(100_001);
  expect(lines[1].at(-1)).toContain("La lista está cortada");
});

test("rows arrive while it runs; Cancel keeps them and says how far it got", async ({ page }) => {
  await open(page, { to: 100_000_000, min: 99 });
  await expect(rows(page).first()).toBeVisible();
  await expect(summary(page)).toContainText("por segundo");
  await page.getByRole("button", { name: "Cancelar" }).click();
  await expectData(summary(page), { state: "cancelled" });
  await expect(summary(page)).toContainText(
    `hasta el nonce ${await summary(page).getAttribute("data-scanned")}`,
  );
  await expect(rows(page).first()).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
});

test("changing an input or leaving the page ends the workers", async ({ page }) => {
  await open(page, { to: 100_000_000 });
  await expect(rows(page).first()).toBeVisible();
  await field(page, "to").fill("5");
  await expectData(summary(page), { state: "done", scanned: 5 });
  await expect(rows(page)).toHaveCount(5);
  await expect.poll(() => page.workers().length).toBe(0);

  await field(page, "to").fill("100000000");
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await openSection(page, "Cómo funciona");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a failed worker is an error, never a short count marked as done", async ({ page }) => {
  await breakWorkersAfter(page, 3);
  await open(page, { to: 5_000_000 });
  await expect(page.getByRole("alert")).toContainText("No hay un resultado completo");
  await expectData(summary(page), { state: "failed" });
});

for (const [game, params, cause] of [
  ["dice", { to: 0 }, "al revés"],
  ["dice", { to: 100_000_002 }, "100.000.000"],
  ["limbo", { to: 9, min: "1.000" }, "ambiguo"],
  ["keno", { to: 9, seen: "41" }, "«41»"],
  ["crash", { to: 9 }, "no tiene nonces"],
]) {
  test(`${game} refuses ${JSON.stringify(params)}`, async ({ page }) => {
    await open(page, params, game);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(summary(page)).toHaveCount(0);
  });
}

test("a double tap on Cancel loses nothing, Continue goes on from there, and a reload stays cancelled", async ({
  page,
}) => {
  await open(page, { to: 100_000_000, min: 99 });
  await expect(rows(page).first()).toBeVisible();
  await page.getByRole("button", { name: "Cancelar" }).dblclick({ delay: 60 });
  await expectData(summary(page), { state: "cancelled" });
  const scanned = Number(await summary(page).getAttribute("data-scanned"));
  await page.getByRole("button", { name: "Continuar" }).click();
  expect(Number(await summary(page).getAttribute("data-scanned"))).toBeGreaterThanOrEqual(scanned);
  await expect(summary(page)).not.toHaveAttribute("data-scanned", String(scanned));
  await page.getByRole("button", { name: "Cancelar" }).click();
  await page.reload();
  await expectData(summary(page), { state: "cancelled" });
});

test("a play is entered by touch, and the rows and the CSV say what each bet paid", async ({ page }) => {
  // The example's third nonce lands on 22, which is black.
  await open(page, { from: 3, to: 3 }, "roulette");
  await page.getByText("Tu jugada, repetida").click();
  await page.getByRole("button", { name: "Negro" }).click();
  await expect(rows(page)).toHaveText([/22 Paga 2,00×$/]);
  const [header, line] = await csvOf(page);
  expect(["Paga (×)", "Jugada"].map((name) => line[header.indexOf(name)])).toEqual([
    "2",
    "Fichas: negro (1)",
  ]);
});

test("a minimum that hides what is sought is named, and on a phone a bar leads to the answer", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, { to: 9, min: 90 });
  await field(page, "seen").fill("59,67");
  await expect(summary(page)).toContainText("deja fuera lo que buscas");
  await page.getByRole("button", { name: "Quitar el mínimo" }).click();
  await page.evaluate(() => scrollTo(0, 0));
  await page.getByTestId("answer-bar").click();
  await expect(page.getByText("Salió en el nonce 3")).toBeInViewport();
});
