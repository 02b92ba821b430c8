import { readFileSync } from "node:fs";
import { ALL_RECORDS, ALL_SEEDS } from "../../src/engine/audit/records.fixtures.ts";
import { GAME_IDS } from "../../src/engine/games/registry.ts";
import { CRASH_602162, PASTED_BET } from "../support/bets.ts";
import { areHydrated, countShifts, openWithoutScripts } from "../support/opening.ts";
import {
  archiveFile,
  BET,
  expect,
  expectData,
  field,
  goBack,
  link,
  openSection,
  outcomeOf,
  test,
} from "../support/site.ts";

const SECTIONS = [
  "",
  "historial/dice/",
  "auditoria/",
  "estimador-rtp/",
  "simulador/",
  "volatilidad/",
  "bono/",
  "predictores/",
  "cerraduras/",
  "como-funciona/",
];
const GAMES = GAME_IDS.map((game) => `verificar/${game}/`);
const PLANS = [...GAME_IDS, "table"].map((game) => `simulador/${game}/`);
const INDEXED = ["", "en/"].flatMap((folder) =>
  [...SECTIONS, ...GAMES, ...PLANS].map((path) => folder + path),
);
const fragment = (params) => `#${new URLSearchParams(params)}`;

test("every page has its own title and description, its alternates and the policy", async ({
  page,
  baseURL,
}) => {
  const files = [...INDEXED, "historial/keno/"].map((path) => [
    baseURL + path,
    readFileSync(`dist/${path}index.html`, "utf8"),
  ]);
  const heads = await page.evaluate(
    (pages) =>
      pages.map(([address, html]) => {
        const parsed = new DOMParser().parseFromString(html, "text/html");
        const meta = (selector) => parsed.querySelector(`meta[${selector}]`)?.content;
        return {
          title: parsed.title,
          description: meta("name=description"),
          preview: ["title", "description"].map((name) => meta(`property="og:${name}"`)),
          image: new URL(meta('property="og:image"'), address).href,
          alternates: [...parsed.querySelectorAll("link[hreflang]")].map(
            (each) => new URL(each.getAttribute("href"), address).href,
          ),
          language: parsed.documentElement.lang,
          policy: meta("http-equiv"),
          robots: meta("name=robots"),
        };
      }),
    files,
  );
  expect(heads.pop().robots).toBe("noindex");
  heads.forEach((head, place) => {
    const spanish = INDEXED[place].replace(/^en\//, "");
    expect(head).toMatchObject({
      preview: [head.title, head.description],
      image: `${baseURL}icon.png`,
      alternates: [baseURL + spanish, `${baseURL}en/${spanish}`, baseURL + spanish],
      language: INDEXED[place] === spanish ? "es" : "en",
      policy: expect.stringContaining("connect-src 'none'"),
      robots: undefined,
    });
  });
  for (const part of ["title", "description"])
    expect(new Set(heads.map((head) => head[part])).size).toBe(INDEXED.length);
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("a game's page has its form, rule, example, evidence and pay table, and leads on", async ({
    page,
  }) => {
    await page.goto("");
    await page.getByRole("link", { name: "Dice", exact: true }).click();
    await expect(page.getByTestId("game-guide")).toContainText("Tirada de 59,67");

    await page.getByRole("link", { name: "Mines" }).click();
    await expect(page).toHaveTitle("Verificar Mines de Stake · Cotejo");
    await expect(field(page, "mines")).toHaveValue("3");
    for (const text of ["Imparcialidad", "colocan las minas", "apuestas reales", "99,00 %", "1,1250×"])
      await expect(page.getByRole("main")).toContainText(text);
    await expect(page.getByText("esta apuesta")).toHaveCount(0);

    await page.getByRole("link", { name: "English" }).click();
    await page.getByRole("link", { name: "Pump" }).click();
    await expect(page.getByTestId("game-guide")).toContainText("prizes we have only third parties' word");
    await expect(page.getByText("needs JavaScript")).toBeVisible();
  });

  test("the estimator shows its example, and the lock game no wallet or seed", async ({ page, baseURL }) => {
    await page.goto("estimador-rtp");
    await expect(page.getByTestId("expected-loss")).toHaveText("40,00");
    await page.getByTestId("estimator-rtp").press("Enter");
    await expect(page).toHaveURL(`${baseURL}estimador-rtp/`);

    await page.goto("cerraduras/");
    await expect(page.getByTestId("lock-start")).toBeDisabled();
    await expect(page.getByTestId("wallet")).toHaveCount(0);
    await expect(page.getByRole("main")).not.toContainText(/[0-9a-f]{64}/);
    await expect(field(page, "client")).toHaveValue("");
  });
});

test.describe("as the script starts", () => {
  test.use({ viewport: { width: 360, height: 740 } });

  test("every page keeps its prerendered text, and nothing moves", async ({ page }) => {
    test.slow();
    // A reader whose marks are not the prerendered ones, and whose help line is another.
    await page.addInitScript(() => Object.defineProperty(navigator, "language", { value: "es-MX" }));
    await countShifts(page);
    for (const path of [
      ...SECTIONS,
      ...GAMES,
      "en/",
      "en/estimador-rtp/",
      "en/verificar/keno/",
      "simulador/locks/",
      "historial/keno/",
    ]) {
      const release = await openWithoutScripts(page, path);
      const headings = await page.evaluateHandle(() => [...document.querySelectorAll("h1, main h2")]);
      release();
      await expect.poll(() => headings.evaluate(areHydrated), path).toBe(true);
      expect([path, await page.evaluate(() => window.shifts)]).toEqual([path, 0]);
      await page.unrouteAll({ behavior: "wait" });
    }
  });

  test("what was typed or chosen is kept, with the focus and the caret", async ({ page }) => {
    const release = await openWithoutScripts(page, "verificar/mines/");
    await field(page, "mines").selectOption("5");
    for (const name of ["server", "nonce"]) await field(page, name).fill(BET[name]);
    await field(page, "client").fill("aR3kRBn");
    await page.keyboard.press("ArrowLeft");
    release();
    await expect(page.getByTestId("result")).toBeVisible();
    await page.keyboard.type("V");
    await expect(field(page, "client")).toHaveValue(BET.client);
    await expect(page).toHaveURL(/verificar\/mines\/#mines=5&server=0f6e\w+&client=aR3kRBVn&nonce=3$/);
    expect((await outcomeOf(page)).mines).toHaveLength(5);
  });

  test("so is a paste, a salt, and what is typed while only the page's own code is missing", async ({
    page,
  }) => {
    let release = await openWithoutScripts(page, "");
    await page.getByTestId("paste-box").fill(PASTED_BET);
    release();
    await expect(page.getByTestId("outcome-json")).toHaveText('{"roll":59.67}');

    release = await openWithoutScripts(page, "verificar/crash/");
    await field(page, "salt").fill("another");
    release();
    await expect(page).toHaveURL(/#salt=another$/);

    release = await openWithoutScripts(page, "estimador-rtp/", /estimator-page/);
    await expect(page.getByText("Read this page in English")).toBeVisible();
    await page.getByTestId("estimator-rtp").fill("94,5");
    await page.getByTestId("estimator-bet").fill("2");
    release();
    await expect(page.getByTestId("expected-loss")).toHaveCount(0);
    await page.keyboard.press("Enter");
    await expect(page.getByTestId("expected-loss")).toHaveText("110,00");
  });

  test("a link's figures never show the prerendered answer, and the page says that it is opening", async ({
    page,
  }) => {
    for (const held of [/\.js$/, /estimator-page/]) {
      await page.goto("about:blank");
      const release = await openWithoutScripts(page, "estimador-rtp/#rtp=90&bet=5&spins=10", held);
      await expect(page.getByText("Abriendo el enlace")).toBeVisible();
      await expect(page.getByTestId("expected-loss")).toBeHidden();
      release();
      await expect(page.getByTestId("expected-loss")).toBeVisible();
      expect(await page.getByTestId("expected-loss").textContent()).toBe("5,00");
      await expect(page.getByText("Abriendo el enlace")).toBeHidden();
    }
  });

  test("what was typed on a page that is left before its code comes waits for that page", async ({
    page,
  }) => {
    const release = await openWithoutScripts(page, "verificar/mines/", /all-boards/);
    await field(page, "client").fill("mía");
    await expect(page.getByText("Read this page in English")).toBeVisible();
    await openSection(page, "Cerraduras");
    await expect(page.getByTestId("wallet")).toBeVisible();
    await expect(field(page, "client")).toHaveValue(/^[0-9a-f]{10}$/);
    release();
    await goBack(page);
    await expect(field(page, "client")).toHaveValue("mía");
  });

  test("so are an audit's file, seeds and tick, and the lock game's stake", async ({ page }) => {
    let release = await openWithoutScripts(page, "auditoria/");
    await page.getByTestId("audit-files").setInputFiles(archiveFile("day.json", ALL_RECORDS));
    await page.getByTestId("audit-seeds").fill(ALL_SEEDS);
    await page.getByTestId("audit-keep").check();
    release();
    await expectData(page.getByTestId("audit-summary"), { verified: 15 });
    await expectData(page.getByTestId("audit-keep"), { saved: true });

    release = await openWithoutScripts(page, "cerraduras/");
    await page.getByRole("radio", { name: "50", exact: true }).check();
    release();
    await expect(page.getByTestId("lock-start")).toContainText("50");
  });
});

test("a page whose stylesheet fails says so, and does not blame the browser", async ({ page }) => {
  await page.goto("");
  await expect(page.getByText("Recárgala")).toBeHidden();
  await page.route(/\.css$/, (route) => route.abort());
  await page.reload();
  await expect(page.getByText("Recárgala")).toBeVisible();
  for (const text of ["demasiado antiguo", "Abriendo el enlace"])
    await expect(page.getByText(text)).toBeHidden();
});

test.describe("links", () => {
  test("a mistyped address leads home, from any depth and in any folder", async ({ page, baseURL }) => {
    expect((await page.goto("verificar/dise/x")).status()).toBe(404);
    await expect(page.getByRole("link", { name: "Go to the verifier" })).toHaveAttribute(
      "href",
      `${baseURL}en/`,
    );
    await page.getByRole("link", { name: "Ir al verificador" }).click();
    await expect(page.getByTestId("paste-box")).toBeVisible();
  });

  for (const [path, params, id, text] of [
    ["verificar/dice", BET, "outcome-json", '{"roll":59.67}'],
    ["verificar/roulette", { ...BET, lang: "en" }, "result", "The ball lands on 22"],
    ["verificar/crash", { hash: CRASH_602162 }, "chain", "602.162"],
    ["historial/dice", { ...BET, to: 5, seen: 59.67 }, "replay-summary", "Salió en el nonce 3"],
    ["estimador-rtp", { rtp: 94, bet: 2, spins: 100 }, "expected-loss", "12,00"],
    ["simulador/locks", { exit: 1, stake: 10, bets: 1 }, "simulation", "80 de cada 100"],
    ["auditoria", { lang: "en" }, "page", "Audit your bet history"],
    ["cerraduras", {}, "wallet", "1.000"],
  ]) {
    test(`${path} opens by its old link, on any page, and by its address`, async ({ page }) => {
      for (const address of [
        link(path, params),
        `como-funciona/${link(path, params)}`,
        `${path}/${fragment(params)}`,
      ]) {
        await page.goto(address);
        await expect(id === "page" ? page.getByRole("main") : page.getByTestId(id)).toContainText(text);
      }
    });
  }

  test("moving between pages changes the address and loads no document; Back and a reload agree", async ({
    page,
    baseURL,
  }) => {
    async function expectBetAt(path) {
      await expect.poll(() => page.url().split("#")[0]).toBe(baseURL + path);
      expect(Object.fromEntries(new URLSearchParams(page.url().split("#")[1]))).toEqual(BET);
    }
    await page.goto(`verificar/dice/${fragment(BET)}`);
    await expect(page.getByTestId("result")).toBeVisible();
    const body = await page.evaluateHandle(() => document.body);
    await page.getByRole("button", { name: "Cambiar" }).click();
    await page.getByRole("link", { name: "Roulette" }).click();
    await expectBetAt("verificar/roulette/");
    await page.getByRole("link", { name: "Mi historial" }).click();
    await expect(page).toHaveURL(`${baseURL}auditoria/`);
    await expect(page.locator("header").getByText("Cómo funciona")).toHaveAttribute(
      "href",
      `${baseURL}como-funciona/`,
    );
    await goBack(page);
    await page.getByRole("link", { name: "English" }).click();
    await expectBetAt("en/verificar/roulette/");
    expect(await body.evaluate((element) => element.isConnected)).toBe(true);
    await page.reload();
    await expect(page.getByTestId("result")).toContainText("The ball lands on 22");
  });

  test("a copied link is the page's real address, and the paste box reads it", async ({ page, baseURL }) => {
    await page.addInitScript(() => {
      navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
    });
    await page.goto(link("verificar/roulette", BET));
    await page.getByText("Copiar enlace").click();
    const copied = await page.evaluate(() => window.copied);
    expect(copied).toBe(`${baseURL}verificar/roulette/${fragment(BET)}`);
    await page.goto("");
    await page.getByTestId("paste-box").fill(copied);
    await expect(page.getByTestId("outcome-json")).toHaveText('{"pocket":22}');
  });
});

for (const [locale, offer] of [
  ["es-MX", "English"],
  ["pt-BR", "Read this page in English"],
]) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });
    test(`gets Spanish and "${offer}", until it has chosen`, async ({ page }) => {
      await page.goto("cerraduras/");
      await expect(page.getByTestId("wallet")).toBeVisible();
      await page.getByRole("link", { name: offer, exact: true }).click();
      await page.getByRole("link", { name: "Español" }).click();
      await page.reload();
      await expect(page.getByTestId("wallet")).toContainText("monedas");
      await expect(page.locator("a[hreflang]")).toHaveText("English");
    });
  });
}

test("with English remembered, the link to Spanish gives Spanish in a new tab too", async ({ page }) => {
  await page.goto("cerraduras/");
  await page.getByRole("link", { name: "Read this page in English" }).click();
  await page.goto(await page.getByRole("link", { name: "Español" }).getAttribute("href"));
  await expect(page.getByTestId("wallet")).toContainText("monedas");
});
