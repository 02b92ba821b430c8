import { paying, recordOf, seedOf } from "../../src/engine/audit/records.fixtures.ts";
import { openWithoutScripts } from "../support/opening.ts";
import { BET, exampleLink, expect, field, goBack, link, outcomeOf, test } from "../support/site.ts";

const verdict = (page) => page.getByTestId("commitment");
const open = (page, changes = {}, game = "dice") =>
  page.goto(link(`verificar/${game}`, { ...BET, ...changes }));

test("an empty page prompts, and a typed bet verifies", async ({ page }) => {
  await page.goto("");
  await expect(page.getByText("Dónde están tus datos")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.getByTestId("outcome-json")).toHaveCount(0);

  for (const name of ["server", "client", "nonce"]) await field(page, name).pressSequentially(BET[name]);
  expect(await outcomeOf(page)).toEqual({ roll: 59.67 });
  await expect(verdict(page)).toHaveAttribute("data-verdict", "unchecked");
  await field(page, "commitment").fill(` 0x${BET.commitment.toUpperCase()}\n`);
  await expect(verdict(page)).toHaveAttribute("data-verdict", "match");
  await expect(page.getByTestId("hint")).toHaveCount(0);
});

test("the example verifies", async ({ page }) => {
  await page.goto("");
  await page.getByText("Ver un ejemplo").click();
  await expect(verdict(page)).toHaveAttribute("data-verdict", "match");
});

test("a malformed hash cannot be checked, and a wrong one says what to check", async ({ page }) => {
  await open(page, { commitment: BET.commitment.slice(1) });
  await expect(verdict(page)).toHaveAttribute("data-verdict", "unchecked");
  await field(page, "commitment").fill("a".repeat(64));
  await expect(verdict(page)).toHaveAttribute("data-verdict", "mismatch");
  await expect(verdict(page)).toContainText("de la misma apuesta");
  await expect(verdict(page)).toContainText(BET.commitment);
});

for (const [hint, changes] of [
  ["whitespace", { server: `${BET.server} ` }],
  ["whitespace", { server: `${BET.server.slice(0, 32)}\r\n${BET.server.slice(32)}` }],
  ["whitespace", { client: `aR3k\u200bRBVn` }],
  ["extra-text", { server: `"${BET.server}"` }],
  ["letter-case", { server: BET.server.toUpperCase() }],
  ["swapped", { server: BET.commitment, commitment: BET.server }],
  ["swapped", { server: BET.client, client: BET.server }],
]) {
  test(`names and repairs ${hint} in ${JSON.stringify(changes)}`, async ({ page }) => {
    await open(page, changes);
    expect((await outcomeOf(page)).roll).not.toBe(59.67);
    await expect(page.getByTestId("hint")).toHaveAttribute("data-hint", hint);
    await page.getByTestId("hint").getByRole("button").click();
    await expect(page.getByTestId("hint")).toHaveCount(0);
    await expect(verdict(page)).toHaveAttribute("data-verdict", "match");
    expect(await outcomeOf(page)).toEqual({ roll: 59.67 });
  });
}

test("the hash pasted as the seed explains how to reveal the seed", async ({ page }) => {
  await open(page, { server: BET.commitment });
  await expect(page.getByTestId("hint")).toHaveAttribute("data-hint", "hash-as-seed");
  await expect(page.getByTestId("hint")).toContainText("rota el par");
  await expect(verdict(page)).toContainText("no una trampa");
});

for (const [game, name, text, cause] of [
  ["dice", "nonce", "-1", "negativo"],
  ["dice", "nonce", "1.5", "entero"],
  ["dice", "nonce", "1e3", "No se entiende"],
  ["dice", "nonce", "9007199254740992", "9.007.199.254.740.991"],
  ["dice", "server", "x".repeat(1025), "1.024 caracteres"],
  ["dice", "client", "ñ".repeat(1025), "1.024 caracteres"],
  ["mines", "mines", "25", "máximo es 24"],
  ["wheel", "risk", "expert", "«expert» no es una opción"],
  ["rock-paper-scissors", "rounds", "1001", "máximo es 1.000"],
  ["crash", "hash", "abc", "aquí hay 3"],
  ["crash", "hash", "g".repeat(64), "otro carácter"],
]) {
  test(`${game} refuses ${name} ${text.slice(0, 20)} beside its field, and keeps it`, async ({ page }) => {
    await open(page, { [name]: text }, game);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(field(page, name)).toHaveAccessibleDescription(new RegExp(cause));
    await expect(field(page, name)).toHaveValue(text);
    await expect(page.getByTestId("outcome-json")).toHaveCount(0);
  });
}

test("an unknown game is named, and the seeds survive choosing another", async ({ page }) => {
  await open(page, {}, "poker");
  await expect(page.getByRole("alert")).toContainText("«poker»");
  await expect(page.getByTestId("outcome-json")).toHaveCount(0);
  await page.getByRole("button", { name: /^Juego/ }).click();
  await page.getByRole("dialog").getByRole("link", { name: "Dice", exact: true }).click();
  await expect(page.getByTestId("outcome-json")).toHaveText('{"roll":59.67}');
});

test("a nonce may carry thousands separators, and seeds keep their spaces", async ({ page }) => {
  const seeds = { server: " e8df2cc3b9ccb583ce5ea92336842387", client: " 83e27f682128eb1852b048203dfd6931" };
  for (const nonce of ["1.942.124", "1,942,124", "1 942 124"]) {
    await page.goto(link("verificar/limbo", { ...seeds, nonce }));
    await expect(field(page, "nonce")).toHaveValue(nonce);
    expect((await outcomeOf(page)).raw).toBe(1.5831247773805166);
  }
});

test("a round's hash is trimmed and lower-cased, and takes the current salt", async ({ page }) => {
  await page.goto(
    link("verificar/crash", { hash: " FABF1C91DE4B2E4BDF5EBC582FCEB7BD7851420F7AA6BA9DC1EAA7BE7DCA583F\n" }),
  );
  expect((await outcomeOf(page)).multiplier).toBe(24.47);
});

test("the address follows the page, and the page follows the address and Back", async ({ page }) => {
  await open(page, { nonce: "2" });
  await page.getByLabel("Nonce siguiente").click();
  await expect(page).toHaveURL(/nonce=3/);
  await open(page, {}, "roulette");
  await expect(page.getByTestId("outcome-json")).toContainText("pocket");
  await goBack(page);
  await expect(page.getByTestId("outcome-json")).toHaveText('{"roll":59.67}');
});

test("a copied link opens the same bet, and markup in a seed stays text", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const client = "<img src=x onerror=alert(1)> & #ñ+%";
  await open(page);
  await field(page, "client").fill(client);
  const outcome = await outcomeOf(page);
  await page.getByText("Copiar enlace").click();
  await expect(page.getByText("Enlace copiado")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto("");
  await page.getByTestId("paste-box").fill(copied);
  await expect(field(page, "client")).toHaveValue(client);
  expect(await outcomeOf(page)).toEqual(outcome);
  await page.getByText("paso a paso").click();
  await expect(page.getByText(`${client}:3:0`)).toBeVisible();
});

test("the operator's link opens, and asks about the options that it leaves out", async ({ page }) => {
  await page.goto("");
  const box = page.getByTestId("paste-box");
  await box.fill("https://example.org/nothing-to-do-with-it");
  await expect(page.getByRole("alert")).toContainText("enlace");
  await box.fill(
    `https://stake.bet/es/provably-fair/calculation?game=mines&serverSeed=${BET.server}&clientSeed=a&nonce=1`,
  );
  await expect(page.getByTestId("paste-question")).toContainText("Minas");
  await field(page, "mines").selectOption("5");
  await expect(page.getByTestId("paste-question")).toHaveCount(0);
  expect((await outcomeOf(page)).mines).toHaveLength(5);
});

test("Spanish is the default; English is remembered, and a link may ask for either", async ({ page }) => {
  await page.goto("");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await page.getByRole("link", { name: "English" }).click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(page).toHaveTitle("Did the casino cheat you? · Cotejo");
  await page.goto(link("como-funciona", { lang: "es" }));
  await expect(page).toHaveTitle("Cómo funciona · Cotejo");
});

const TAMPERED = JSON.stringify(recordOf("dice", { result: 77.77 }, paying(0)));

for (const [notice, code, address] of [
  ["chain", /chain-check/, exampleLink("zoo")],
  [
    "record-verdict",
    /record-verdict/,
    exampleLink("dice", { record: TAMPERED, condition: "below", target: 49.5 }),
  ],
]) {
  test(`on a slow connection, the result waits for the ${notice} that stands above it`, async ({ page }) => {
    const release = await openWithoutScripts(page, address, code);
    await expect(page.locator("#answer").getByText("Cargando")).toBeVisible();
    for (const early of ["result", "commitment"]) await expect(page.getByTestId(early)).toBeHidden();
    release();
    for (const shown of [notice, "result"]) await expect(page.getByTestId(shown)).toBeVisible();
  });
}

test("a pasted client seed cannot turn the sentence that shows it around", async ({ page }) => {
  await page.goto("");
  await page
    .getByTestId("paste-box")
    .fill(`${JSON.stringify(recordOf("dice", {}, { clientSeed: "gato\u202e99" }))} ${seedOf("dice")}`);
  const used = page.getByTestId("values-used");
  await expect(used).toContainText("gato");
  expect(await used.textContent()).not.toContain("\u202e");
});
