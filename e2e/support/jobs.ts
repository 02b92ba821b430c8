import { ALL_RECORDS, ALL_SEEDS } from "../../src/engine/audit/records.fixtures.ts";
import { CRASH_602162 } from "./bets.ts";
import { archiveFile, BET, expect, expectData, field } from "./site.ts";

async function goTo(page, fragment) {
  await page.evaluate((hash) => {
    location.hash = hash;
  }, fragment);
}

async function type(page, values) {
  for (const [name, text] of Object.entries(values)) await field(page, name).fill(text);
}

/** Types into every page of an open site and checks its answer, calling `after` on each. */
export async function doEveryJob(page, after = () => {}) {
  await goTo(page, "#/verificar/mines");
  await type(page, BET);
  await expectData(page.getByTestId("commitment"), { verdict: "match" });
  await expect(page.getByTestId("board").getByRole("button")).toHaveCount(25);
  await after();

  await goTo(page, "#/verificar/crash");
  await type(page, { hash: CRASH_602162 });
  await expectData(page.getByTestId("chain"), { round: 602_162 });
  await after();

  await goTo(page, "#/historial");
  await type(page, { server: BET.server, client: BET.client, to: "5", seen: "59.67" });
  await expectData(page.getByTestId("replay-summary"), { state: "done", matches: 1 });
  await after();

  await goTo(page, "#/auditoria");
  await page.getByTestId("audit-files").setInputFiles(archiveFile("day.json", ALL_RECORDS));
  await page.getByTestId("audit-seeds").fill(`${ALL_SEEDS} ${BET.server}`);
  await expectData(page.getByTestId("audit-summary"), { verified: 15 });
  await after();

  await goTo(page, "#/estimador-rtp");
  await type(page, { rtp: "94" });
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("expected-loss")).toHaveText("60,00");
  await after();

  await goTo(page, "#/simulador/dice?target=50.5&bets=1&balance=1");
  await type(page, { stake: "1" });
  await expect(page.getByTestId("simulation")).toContainText(
    /5[01] de cada 100 llegan a una apuesta que no pueden cubrir/,
  );
  await after();

  await goTo(page, "#/cerraduras");
  await type(page, { client: BET.client });
  await page.getByTestId("lock-start").click();
  await expect(page.getByText("Verificar esa ronda")).toBeVisible();
  await after();
}
