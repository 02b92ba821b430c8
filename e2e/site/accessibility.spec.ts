import axe from "axe-core";
import { ALL_RECORDS, ALL_SEEDS, paying, recordOf } from "../../src/engine/audit/records.fixtures.ts";
import { FIXTURES } from "../../src/engine/games/all-games.fixtures.ts";
import { GAME_IDS } from "../../src/engine/games/registry.ts";
import { writeChoice } from "../../src/input/write-choice.ts";
import { archiveFile, BET, exampleLink, expect, expectData, field, link, test } from "../support/site.ts";

const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
/** The footer is the same on every page, so it is scanned once. */
const BUT_THE_FOOTER = { exclude: "footer" };
const CRASH = { hash: "fabf1c91de4b2e4bdf5ebc582fceb7bd7851420f7aa6ba9dc1eaa7be7dca583f" };

async function expectAccessible(page, widths, within = BUT_THE_FOOTER) {
  // Figures that are being worked out again are dimmed.
  await expect(page.getByText(/^(Cargando|Loading)…$/).or(page.locator("[aria-busy=true]"))).toHaveCount(0);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const failed = await page.evaluate(
    async ([context, runOnly]) => {
      const { violations } = await axe.run(context, { runOnly, resultTypes: ["violations"], preload: false });
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    },
    [within, RULES],
  );
  expect.soft(failed, page.url()).toEqual([]);
  for (const width of widths) {
    await page.setViewportSize({ width, height: 800 });
    const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    expect.soft(overflow, `${page.url()} at ${width} px`).toBe(0);
  }
}

const playOf = (game) =>
  Object.fromEntries(
    Object.entries(FIXTURES[game]?.page.touches ? FIXTURES[game].play[0] : {}).map(([name, value]) => [
      name,
      writeChoice(value),
    ]),
  );

const unfold = (page, part = "main") =>
  page.locator(`${part} details`).evaluateAll((all) => all.map((fold) => fold.toggleAttribute("open", true)));

// Each theme and language is scanned once, and is checked for overflow at two widths. 640 px is 1280 at 200 % zoom.
for (const [colorScheme, lang, width, otherWidth] of [
  ["light", "es", 360, 1280],
  ["dark", "en", 640, 360],
]) {
  test.describe(`${colorScheme}, ${lang}, ${width} px`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 } });

    test("every board and pay table passes axe, and nothing scrolls sideways", async ({ page }) => {
      test.slow();
      for (const game of GAME_IDS) {
        const round = game === "crash" || game === "slide" ? CRASH : {};
        await page.goto(exampleLink(game, { lang, ...playOf(game), ...round }));
        await page.getByText(/^(Tabla de pagos|Pay table)$/).click();
        // What stands around the result is the same in every game, and the next test scans it.
        await expectAccessible(page, [otherWidth, width], "[data-testid=result]");
      }
    });

    test("every page passes axe, and nothing scrolls sideways", async ({ page }) => {
      test.slow();
      for (const [path, params, ready] of [
        ["verificar", {}, "h2"],
        ...["keno", "crash", "blue-samurai"].map((game) => [`verificar/${game}`, {}, "table"]),
        ["verificar/dice", { ...BET, server: `${BET.server} ` }, "[data-hint]"],
        ["verificar/dice", { ...BET, commitment: "a".repeat(64), nonce: "x" }, "[role=alert]"],
        ["verificar/crash", CRASH, "[data-verdict=found]"],
        ["historial/limbo", { ...BET, to: 2000, min: 2 }, "[data-state=done]"],
        ["historial/blackjack", { ...BET, to: 2000, seen: "AS" }, "[data-state=done]"],
        ["estimador-rtp", { bet: 1_000_000, spins: 1_000_000_000, compare: 94, perHour: 600 }, "dl"],
        [
          "simulador/dice",
          { ...BET, target: 50.5, stake: 1, bets: 20, balance: 9, system: "paroli" },
          "[data-state=done]",
        ],
        ...["table", "roulette", "hilo"].map((game) => [`simulador/${game}`, { stake: "x" }, "[role=alert]"]),
        ["volatilidad", { rtp: 96, bets: 20 }, "[data-state=done]"],
        ["bono", { deposit: 0, amount: 5, times: 2, stake: 1 }, "[data-state=done]"],
        ["predictores", {}, "h2"],
        ["cerraduras", {}, "[data-lock]"],
        ["como-funciona", {}, "h2"],
        ["nada", {}, "h1"],
        ["auditoria", {}, "h2"],
      ]) {
        await page.goto(link(path, { ...params, lang }));
        await page.locator(`main ${ready}:visible`).first().waitFor();
        await unfold(page);
        await expectAccessible(page, [otherWidth, width]);
      }
      const odd = [
        recordOf("hilo", {}, { id: "twin", ...paying(9) }),
        recordOf("keno", {}, { amount: 3 }),
        7,
      ];
      await page.getByText(/^(Ver un informe de ejemplo|See an example report)$/).click();
      await page.getByTestId("audit-where").waitFor();
      await unfold(page);
      await page.getByTestId("luck-spread").first().waitFor();
      await expectAccessible(page, [otherWidth, width]);

      await page.getByTestId("audit-files").setInputFiles(archiveFile("day.json", [...ALL_RECORDS, ...odd]));
      await page.getByTestId("audit-seeds").fill(ALL_SEEDS);
      await expectData(page.getByTestId("audit-summary"), { verified: 15, state: "done" });
      await expectAccessible(page, [otherWidth, width]);

      await page.goto(link("verificar", { lang }));
      await unfold(page, "footer");
      await expectAccessible(page, [otherWidth, width], "html");
      await page.locator("[aria-haspopup]").click();
      await expectAccessible(page, [otherWidth, width]);
    });
  });
}

async function tabTo(page, target) {
  const element = await target.elementHandle();
  const hasFocus = () => element.evaluate((node) => node === document.activeElement);
  for (let presses = 0; presses < 80 && !(await hasFocus()); presses++) await page.keyboard.press("Tab");
  await expect(target).toBeFocused();
}

async function typeAt(page, target, text) {
  await tabTo(page, target);
  await page.keyboard.type(text);
}

test("every job can be done by keyboard, and the focus follows the page", async ({ page }) => {
  const follow = (name) => typeAt(page, page.getByRole("link", { name, exact: true }), "\n");
  const openMenu = () => typeAt(page, page.locator("header summary"), "\n");
  await page.goto(link("verificar/keno"));
  await typeAt(page, page.getByRole("button", { name: /^Juego/ }), "\nminas\n");
  await expect(page.getByRole("button", { name: /^Juego Mines/ })).toBeFocused();
  for (const name of ["server", "client", "nonce"]) await typeAt(page, field(page, name), BET[name]);
  await typeAt(page, page.getByTestId("board").getByRole("button").first(), " ");
  await expect(page.getByTestId("payout")).toBeVisible();

  await follow("Ver más apuestas de esta semilla");
  await expect(page.getByRole("heading", { name: "Repasar una semilla" })).toBeFocused();
  await typeAt(page, page.getByTestId("replay-rows").getByRole("link").first(), "\n");
  await expect(field(page, "nonce")).toHaveValue("0");

  await follow("Mi historial");
  const chooser = page.waitForEvent("filechooser");
  await typeAt(page, page.getByTestId("audit-files"), " ");
  await (await chooser).setFiles(archiveFile("day.json", ALL_RECORDS));
  await expectData(page.getByTestId("audit-summary"), { total: 15 });

  await openMenu();
  await follow("Estimador RTP de tragamonedas");
  await typeAt(page, field(page, "rtp"), "94\n");
  await expect(page.getByTestId("expected-loss")).toHaveText("60,00");

  await openMenu();
  await follow("Cerraduras, un juego sin dinero");
  await typeAt(page, page.getByTestId("lock-start"), "\n");
  await expect(page.getByText("Verificar esa ronda")).toBeVisible();
});

test("a result is announced once typing pauses, not on each key", async ({ page }) => {
  await page.clock.install();
  await page.goto(link("verificar/dice", { ...BET, client: "" }));
  const status = page.locator("main > [role=status]");
  const before = await status.textContent();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const key of BET.client) {
    await field(page, "client").press(key);
    await page.clock.runFor(300);
    expect(await status.textContent()).toBe(before);
  }
  await page.clock.resume();
  await expect(status).toContainText("Tirada de 59,67");
});
