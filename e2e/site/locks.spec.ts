import { expect, expectData, field, goBack, link, openSection, outcomeOf, test } from "../support/site.ts";

// With every random byte 7, by node:crypto: all four locks open for the first, and lock 2 holds for the second.
const WINS = "c3";
const LOSES = "c25";
const KEY = "cotejo.wallet";

const stored = (coins, hundredths = 37) =>
  `{"state":{"coins":${coins},"hundredths":${hundredths}},"version":1}`;
const readKey = (page, key = KEY) => page.evaluate((name) => localStorage.getItem(name), key);
const start = (page) => page.getByTestId("lock-start");
const expectWallet = (page, coins, round = "idle", hundredths = 37) =>
  expectData(page.getByTestId("wallet"), { round, coins, hundredths });

async function open(page, clientSeed, entries = { [KEY]: stored(500) }) {
  await page.addInitScript(() => {
    crypto.getRandomValues = (bytes) => bytes.fill(7);
  });
  await page.goto(link("como-funciona"));
  await page.evaluate((values) => {
    for (const [key, value] of Object.entries(values)) localStorage.setItem(key, value);
  }, entries);
  await page.goto(link("cerraduras"));
  await field(page, "client").fill(clientSeed);
}

test("a win saves the stake first, locks the controls, pays, and links to its own check", async ({
  page,
}) => {
  await open(page, WINS);
  const committed = await page.getByTestId("lock-commitment").locator("dd").textContent();
  await page.getByRole("radio", { name: "4", exact: true }).check();
  await start(page).click();
  await expectWallet(page, 475, "active");
  expect(await readKey(page)).toBe(stored(475));
  for (const control of [
    start(page),
    page.getByRole("radio").first(),
    page.getByRole("radio").last(),
    field(page, "client"),
  ]) {
    await expect(control).toBeDisabled();
  }
  await expectWallet(page, 595);
  await expect(page.getByTestId("lock-status")).toContainText("Retorno bruto: 120 · Resultado neto: +95");

  await page.getByText("Verificar esa ronda").click();
  await expect(field(page, "commitment")).toHaveValue(committed);
  await expect(page.getByTestId("commitment")).toHaveAttribute("data-verdict", "match");
  expect(await outcomeOf(page)).toEqual({ opened: [true, true, true, true], multiplier: 4.8 });
  await expect(page.getByTestId("payout")).toContainText(
    "Apostaste 25,00; con estos datos, el pago es de 120,00",
  );
});

test("hundredths are shown only when there are some", async ({ page }) => {
  await open(page, WINS);
  await expect(page.getByTestId("wallet")).toContainText("37 centésimas");
  await open(page, WINS, { [KEY]: stored(500, 0) });
  await expect(page.getByTestId("wallet")).toHaveText("500 monedas");
});

test("with reduced motion, a loss is told step by step and nothing moves", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, LOSES);
  await page.getByTestId("lock-status").evaluate((status) => {
    window.heard = [];
    new MutationObserver(() =>
      heard.push([status.firstChild.textContent, document.getAnimations().length]),
    ).observe(status, {
      subtree: true,
      characterData: true,
    });
  });
  await start(page).click();
  await expect(page.getByTestId("lock-status")).toContainText("Retorno bruto: 0 · Resultado neto: −25");
  await expectWallet(page, 475);
  expect(await page.evaluate(() => heard)).toEqual(
    [
      "Probando la cerradura 1…",
      "La cerradura 1 se abre.",
      "La cerradura 2 resiste.",
      "Te quedaste en la cerradura 2.",
    ].map((step) => [step, 0]),
  );
});

test("each round commits to a fresh seed", async ({ page }) => {
  await page.goto(link("cerraduras"));
  await expectWallet(page, 1000, "idle", 0);
  const hash = page.getByTestId("lock-commitment").locator("dd");
  const first = await hash.textContent();
  await start(page).click();
  await expect(hash).not.toHaveText(first);
});

test("a reload forfeits the round and resets the controls, and the page says so once", async ({ page }) => {
  await page.clock.install();
  await open(page, WINS);
  await page.getByRole("radio", { name: "100" }).check();
  await page.getByRole("radio", { name: "4", exact: true }).check();
  await start(page).click();
  await expectWallet(page, 400, "active");
  await page.reload();
  await expect(page.getByRole("radio", { name: "25" })).toBeChecked();
  await page.clock.runFor(10_000);
  await expectWallet(page, 400);
  const status = page.getByTestId("lock-status");
  await expect(status).toContainText("Sus 100 monedas se pierden");

  await page.reload();
  await expectWallet(page, 400);
  await expect(status).toHaveText("Elige cuánto apuestas y dónde sales.");
  await page.getByRole("radio", { name: "50", exact: true }).check();
  await page.reload();
  await expect(status).toContainText("vuelven a su valor inicial");
  expect(await page.evaluate(() => Object.keys({ ...localStorage, ...sessionStorage }))).toEqual([KEY]);
});

test("leaving the site in mid-round is told on coming back", async ({ page }) => {
  await open(page, WINS);
  await start(page).click();
  await expectWallet(page, 475, "active");
  await page.goto("about:blank");
  await page.goBack();
  await expect(page.getByTestId("lock-status")).toContainText("Sus 25 monedas se pierden");
});

test("a round settles while the player is on another page", async ({ page }) => {
  await open(page, WINS);
  await start(page).click();
  await openSection(page, "Estimador RTP");
  await expect.poll(() => readKey(page)).toBe(stored(515));
  await goBack(page);
  await expectWallet(page, 515);
});

test("a double click starts one round", async ({ page }) => {
  await open(page, LOSES);
  await start(page).dblclick();
  await expect(page.getByText("Verificar esa ronda")).toBeVisible();
  await expectWallet(page, 475);
});

test("a held key starts one round, and the next press starts another", async ({ page }) => {
  await open(page, LOSES);
  await start(page).focus();
  await page.keyboard.down("Enter");
  await expect(page.getByText("Verificar esa ronda")).toBeVisible();
  await expect(start(page)).toBeFocused();
  for (let repeat = 0; repeat < 20; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expectWallet(page, 475);
  await page.keyboard.press("Enter");
  await expectWallet(page, 450, "active");
});

test("restore works at 9, and keeps the fraction", async ({ page }) => {
  await open(page, WINS, { [KEY]: stored(9) });
  await expect(start(page)).toBeDisabled();
  await expect(start(page)).toHaveAccessibleDescription(/Pulsa «Volver a 1.000»/);
  await page.getByTestId("lock-restore").click();
  await expectWallet(page, 1000);
  expect(await readKey(page)).toBe(stored(1000));
});

test("restore is refused at 10, and during the round that spends them", async ({ page }) => {
  await open(page, LOSES, { [KEY]: stored(10) });
  await expect(page.getByTestId("lock-restore")).toBeDisabled();
  await page.getByRole("radio", { name: "10", exact: true }).check();
  await start(page).click();
  await expectWallet(page, 0, "active");
  await expect(page.getByTestId("lock-restore")).toBeDisabled();
  await expectWallet(page, 0);
  await expect(page.getByTestId("lock-restore")).toBeEnabled();
});

test("two tabs that start at the same instant both count", async ({ page, context }) => {
  const other = await context.newPage();
  await open(page, WINS);
  await open(other, WINS, {});
  for (const balance of [530, 560, 590]) {
    const instant = Date.now() + 200;
    const press = (button, when) => void setTimeout(() => button.click(), when - Date.now());
    await Promise.all([page, other].map((tab) => start(tab).evaluate(press, instant)));
    for (const tab of [page, other]) await expectWallet(tab, balance);
  }
  expect(await readKey(page)).toBe(stored(590));
});

const notice = (page) => page.getByTestId("wallet-notice");

test("blocked storage plays in memory, with a notice", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  await open(page, WINS, {});
  await expect(notice(page)).toContainText("no se guarda");
  await start(page).click();
  await expectWallet(page, 1015, "idle", 0);
});

test("storage that fills up keeps the balance in memory, with a notice", async ({ page }) => {
  await open(page, WINS);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await start(page).click();
  await expectWallet(page, 515);
  await expect(notice(page)).toHaveAttribute("data-fault", "unsaved");
});

test("a damaged wallet is backed up, and so is an earlier backup", async ({ page }) => {
  await open(page, WINS, { [KEY]: stored(500, 100), [`${KEY}.backup`]: "older" });
  await expectWallet(page, 1000, "idle", 0);
  await expect(notice(page)).toHaveAttribute("data-fault", "damaged");
  expect(await readKey(page, `${KEY}.backup`)).toBe(stored(500, 100));
  expect(await readKey(page, `${KEY}.backup.1`)).toBe("older");
});

test("a newer wallet is left untouched", async ({ page }) => {
  const newer = '{"state":{"gems":3},"version":2}';
  await open(page, WINS, { [KEY]: newer });
  await expect(notice(page)).toHaveAttribute("data-fault", "newer");
  await start(page).click();
  await expectWallet(page, 1015, "idle", 0);
  expect(await readKey(page)).toBe(newer);
});

test("on a laptop's screen, the title and the button to play are both in sight", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("cerraduras/");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  for (const part of [page.locator("h1"), page.getByRole("button", { name: "Jugar 25 monedas" })])
    await expect(part).toBeInViewport({ ratio: 1 });
});
