import { ALL_RECORDS } from "../../src/engine/audit/records.fixtures.ts";
import { choose, expectReport, openAudit, openDownloads } from "../support/audit.ts";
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

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const hint = (page, kind) => page.locator(`[data-hint="${kind}"]`);
const replay = (page) => page.getByTestId("replay-summary");
const inView = (locator) => expect(locator).toBeInViewport({ ratio: 0.99 });
const verdict = (page) => page.getByTestId("result").getByRole("heading").first();

test.describe("slips", () => {
  test("a typo in the hash alone does not disown the result", async ({ page }) => {
    await page.goto(link("verificar/dice", { ...BET, commitment: BET.commitment.replace("9", "8") }));
    await expect(page.getByTestId("commitment")).toContainText("el resultado no cambia");
    await expect(verdict(page)).not.toContainText("mal copiados");
  });

  test("the hash typed into both fields is named on the screen", async ({ page }) => {
    await page.goto("");
    for (const name of ["commitment", "server"]) await field(page, name).fill(BET.commitment);
    await inView(page.getByText("Has pegado el hash en lugar de la semilla").last());
  });

  test("a typo is pointed at and repaired, with no talk of cheating", async ({ page }) => {
    await page.goto(link("verificar/dice", { ...BET, server: BET.server.replace("1", "l") }));
    await expect(hint(page, "typo").locator("mark")).toHaveText("l");
    await expect(page.getByText("Stake habría cambiado")).toHaveCount(0);
    await hint(page, "typo").getByRole("button").tap();
    await expectData(page.getByTestId("commitment"), { verdict: "match" });
  });

  for (const [section, answer] of [
    ["verificar", "board"],
    ["historial", "replay-summary"],
  ]) {
    test(`in ${section}, a hash in the seed's field can be moved, and nothing is drawn from it`, async ({
      page,
    }) => {
      await page.goto(link(`${section}/dice`, { ...BET, to: 9, server: BET.commitment }));
      await expect(hint(page, "hash-as-seed").getByRole("button")).toBeVisible();
      await expect(page.getByTestId(answer)).toHaveCount(0);
      await field(page, "commitment").fill("");
      await page.getByRole("button", { name: "Lo que pegué es el hash" }).tap();
      await expect(field(page, "commitment")).toHaveValue(BET.commitment);
      await expect(field(page, "server")).toHaveValue("");
    });

    test(`in ${section}, the rest of the example leaves with its seed`, async ({ page }) => {
      await page.goto(link(section));
      await page
        .getByRole("link", { name: /ejemplo/ })
        .first()
        .tap();
      await expectData(page.getByTestId("commitment"), { verdict: "match" });
      await field(page, "server").fill("ab".repeat(32));
      for (const name of ["client", "commitment"]) await expect(field(page, name)).toHaveValue("");
    });
  }

  test("the lock game warns of a stray space before the round, and its link does not after", async ({
    page,
  }) => {
    await page.goto(link("cerraduras"));
    await field(page, "client").fill("suerte ");
    await expect(hint(page, "whitespace")).toBeVisible();
    await page.getByTestId("lock-start").tap();
    await page.getByText("Verificar esa ronda").tap();
    await expectData(page.getByTestId("commitment"), { verdict: "match" });
    await expect(page.getByTestId("hint")).toHaveCount(0);
  });

  test("a Slide hash under Crash lists no earlier rounds", async ({ page }) => {
    await page.goto(
      link("verificar/crash", { hash: "9e6551f40e1f3c6ccda442b5af676c68c8ab019031cb60b46239a174874e6033" }),
    );
    await expectData(page.getByTestId("chain"), { verdict: "found" });
    await expect(page.getByText("Rondas anteriores")).toHaveCount(0);
  });

  test("an older link, which told what its archive said, opens its bet and repeats none of that", async ({
    page,
  }) => {
    await page.goto(link("verificar/dice", { ...BET, archivedNonce: 3, archivedOutcome: "Llama ya" }));
    expect(await outcomeOf(page)).toEqual({ roll: 59.67 });
    await expect(page.locator("main")).not.toContainText("Llama");
  });
});

test("the answer is in view after a link, Calcular or choosing files, but not after a change of game", async ({
  page,
}) => {
  await page.goto(link("como-funciona"));
  await page.goto(link("verificar/dice", BET));
  await inView(verdict(page));
  await page.getByRole("button", { name: /Cambiar/ }).tap();
  await page.getByRole("dialog").getByRole("link", { name: "Mines" }).tap();
  await inView(field(page, "mines"));

  await page.goto(link("historial/dice", { ...BET, to: 50 }));
  await expectData(replay(page), { state: "done" });
  await inView(replay(page).getByRole("heading"));

  await page.goto(link("estimador-rtp"));
  await field(page, "rtp").fill("94");
  await page.getByRole("button", { name: "Calcular" }).tap();
  await inView(page.getByTestId("expected-loss"));

  await openAudit(page);
  await choose(page, archiveFile("day.json", ALL_RECORDS));
  await expectReport(page, { total: 15 });
  await inView(page.getByTestId("audit-net"));
  await inView(page.getByTestId("audit-rigging"));
});

test("the lock game fits one screen, and a broke player is pointed to the restore", async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem("cotejo.wallet", '{"state":{"coins":3,"hundredths":0},"version":1}'),
  );
  await page.goto(link("cerraduras"));
  for (const id of ["wallet", "lock-restore", "lock-start"]) await inView(page.getByTestId(id));
  await inView(page.getByText("Pulsa «Volver a 1.000»"));
});

test.describe("nothing lost", () => {
  test("Back from a replay's row finds the same results and place, even if it was cancelled and another was run", async ({
    page,
  }) => {
    await page.goto(link("historial/dice", { ...BET, to: 99_000_000, min: 90 }));
    const rows = page.getByTestId("replay-rows");
    await expect
      .poll(async () => Number(await replay(page).getAttribute("data-matches")))
      .toBeGreaterThan(200);
    await page.getByRole("button", { name: "Cancelar" }).tap();
    const scanned = await replay(page).getAttribute("data-scanned");
    await rows.evaluate((list) => list.scrollTo(0, 52 * 100));
    const row = rows.locator('[aria-posinset="103"] a');
    await row.scrollIntoViewIfNeeded();
    const before = await row.boundingBox();
    await row.tap();
    await expect(verdict(page)).toBeVisible();
    await page.getByText("Ver más apuestas de esta semilla").tap();
    await expectData(replay(page), { state: "done" });
    await goBack(page);
    await goBack(page);
    await expect(row).toBeFocused();
    expect((await row.boundingBox()).y).toBeCloseTo(before.y, -1);
    await expectData(replay(page), { state: "cancelled", scanned });
  });

  test("each section keeps its input across the others, its own tab, and a change of language", async ({
    page,
  }) => {
    await page.goto(link("estimador-rtp", { lang: "es" }));
    await field(page, "bet").fill("7");
    await openSection(page, "Verificar");
    await field(page, "client").fill("mía");
    await openSection(page, "Verificar");
    await openSection(page, "Repasar");
    await field(page, "to").fill("88");
    await openSection(page, "Verificar");
    await expect(field(page, "client")).toHaveValue("mía");
    await page.getByRole("link", { name: "English" }).tap();
    await openSection(page, "Replay");
    await expect(field(page, "to")).toHaveValue("88");
    await openSection(page, /RTP/);
    await expect(field(page, "bet")).toHaveValue("7");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await page.getByRole("link", { name: "Español" }).tap();
    await expect(field(page, "bet")).toHaveValue("7");
  });

  test("an edit reaches the address before the page is left", async ({ page }) => {
    await page.goto(link("verificar/dice", BET));
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await field(page, "nonce").press("End");
    await field(page, "nonce").press("7");
    expect(page.url()).not.toContain("nonce=37");
    await openSection(page, "Repasar");
    await goBack(page);
    await expect(field(page, "nonce")).toHaveValue("37");
  });

  test("restore is refused during another tab's round, and the notice ends with that round", async ({
    page,
    context,
  }) => {
    await page.goto("");
    await page.evaluate(() =>
      localStorage.setItem("cotejo.wallet", '{"state":{"coins":10,"hundredths":0},"version":1}'),
    );
    const other = await context.newPage();
    for (const each of [page, other]) await each.goto(link("cerraduras"));
    await page.getByRole("radio", { name: "10", exact: true }).tap();
    // The round waits on its timers, which never fire.
    await page.evaluate(() => {
      const wait = setTimeout;
      window.setTimeout = (work, delay) => delay < 100 && wait(work, delay);
    });
    await page.getByTestId("lock-start").tap();
    await other.getByTestId("lock-restore").tap();
    await expect(other.getByRole("alert")).toContainText("otra pestaña");
    await expectData(other.getByTestId("wallet"), { coins: 0 });
    await page.close();
    await expect(other.getByRole("alert")).toHaveCount(0);
  });
});

test("the Keno pad shows its selection and unselects, and a lone match is not told to narrow", async ({
  page,
}) => {
  await page.goto(link("historial/keno"));
  await page.getByText("Elegir tocando").tap();
  const key = (name) => page.getByRole("button", { name, exact: true });
  for (const name of ["7", "12", "7"]) await key(name).tap();
  await expect(page.getByRole("button", { pressed: true })).toHaveText(["12"]);
  await field(page, "seen").fill("3, 77, 9");
  await key("5").tap();
  await expect(field(page, "seen")).toHaveValue("3 77 9 5");
  await page.goto(link("historial/dice", { ...BET, to: 799, seen: 59.67 }));
  await expect(replay(page)).toContainText("por sí sola no prueba nada");
  await expect(replay(page)).not.toContainText("Acota");
});

test("at 320 px the distribution shows its expected column", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(link("historial/limbo", { ...BET, to: 300_000 }));
  await expectData(replay(page), { state: "done" });
  const table = page.getByRole("table", { name: "Reparto de los resultados" }).locator("..");
  expect(await table.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test("the estimator takes 1.000,00 spins, refuses a bet of 5%, and echoes 99,999", async ({ page }) => {
  await page.goto(link("estimador-rtp"));
  for (const [name, text] of Object.entries({ rtp: "99,999", spins: "1.000,00", bet: "5%" }))
    await field(page, name).fill(text);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText([/«%»/]);
  await field(page, "bet").fill("5");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("rtp-echo")).toHaveText("99,999 %");
  await expect(page.getByTestId("expected-loss")).toHaveText("0,05");
});

test.describe("inside another app", () => {
  test.use({
    userAgent: "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile Safari/537.36 Instagram 350",
  });

  test("the downloads carry a hint", async ({ page }) => {
    await openAudit(page);
    await page.getByText("Ver un informe de ejemplo").tap();
    await openDownloads(page);
    await expect(page.getByTestId("in-app")).toBeVisible();
  });
});

test("a browser without the colours that the styles need is told that it is too old", async ({ page }) => {
  await page.route(/\/$/, async (route) => {
    const html = await (await route.fetch()).text();
    // The policy has the style's hash, so it goes too.
    const body = html
      .replace(/not \(color: ?oklch/, "not (color:unknown")
      .replace(/<meta http-equiv[^>]*>/, "");
    await route.fulfill({ contentType: "text/html", body });
  });
  await page.route("**/*.js", (route) => route.abort());
  await page.goto("");
  await expect(page.getByText("demasiado antiguo")).toBeVisible();
  await expect(page.locator("#not-started")).toHaveCSS("display", "none");
});

test.describe("a first visit", () => {
  test("the help link lands on the help, however long the page, and a typed bet has a way to its answer", async ({
    page,
  }) => {
    await page.goto(link("verificar/mines"));
    await expect(page.getByTestId("game-guide")).toBeVisible();
    await page.getByText("¿Qué es una semilla?").tap();
    await page.getByRole("button", { name: "¿Dónde están mis datos?" }).tap();
    await inView(page.getByRole("heading", { name: "Dónde están tus datos" }));

    for (const name of ["server", "client", "nonce"]) await field(page, name).fill(BET[name]);
    await page.getByTestId("answer-bar").tap();
    await inView(verdict(page));
    await expect(verdict(page)).toContainText("Resultado sin confirmar");
    await field(page, "commitment").fill("a".repeat(64));
    await expect(verdict(page)).toContainText("Resultado sin confirmar");
    await field(page, "commitment").fill(BET.commitment);
    await expect(verdict(page)).toContainText("Lo que tenía que pasar");
  });

  test("the example says that it is one for as long as its seed is there", async ({ page }) => {
    await page.goto("");
    await page.getByRole("link", { name: "Ver un ejemplo" }).tap();
    await inView(page.getByTestId("example-note"));
    await inView(verdict(page));
    await field(page, "client").fill("mía");
    await page.getByTestId("example-note").getByRole("link").tap();
    await expect(field(page, "server")).toHaveValue("");
    await expect(page.getByTestId("example-note")).toHaveCount(0);
  });

  test("a paste from before the rotation says to rotate", async ({ page }) => {
    await page.goto("");
    await page
      .getByTestId("paste-box")
      .fill(
        `Semilla de cliente activa\n${BET.client}\nSemilla de servidor activa (hasheada)\n${BET.commitment}`,
      );
    await expect(page.getByTestId("understood")).toContainText("rota el par");
  });
});
