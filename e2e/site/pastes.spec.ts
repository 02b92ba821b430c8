import { createHash } from "node:crypto";
import { paying, recordOf, seedOf } from "../../src/engine/audit/records.fixtures.ts";
import { CRASH_602162 } from "../support/bets.ts";
import { BET, expect, expectData, field, link, outcomeOf, test } from "../support/site.ts";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const LABELLED = `Semilla del servidor\n${BET.server}\nSemilla del servidor (hash)\n${BET.commitment}\nSemilla del cliente\n${BET.client}\nNonce\n3`;
const PAIR = `Server seed: ${BET.server}\nHash: ${BET.commitment}`;
const BYTES_HASH = createHash("sha256").update(Buffer.from(BET.server, "hex")).digest("hex");

const hint = (page, kind) => page.locator(`[data-hint="${kind}"]`);
const inView = (locator) => expect(locator).toBeInViewport({ ratio: 0.99 });
const verdict = (page) => page.getByTestId("result").getByRole("heading").first();
const question = (page) => page.getByTestId("paste-question");
const pick = (page, name) => question(page).getByRole("button", { name, exact: true }).tap();
const paste = (page, text) => page.getByTestId("paste-box").fill(text);

async function expectNoAnswerYet(page) {
  await expect(question(page)).toBeInViewport();
  for (const early of ["result", "commitment"]) await expect(page.getByTestId(early)).toHaveCount(0);
}

test.describe("a certain paste", () => {
  test("shows the answer at once, with every value that was used", async ({ page }) => {
    await page.goto("");
    await paste(page, `Juego: Mines (5 minas)\n${LABELLED}`);
    await inView(verdict(page));
    expect((await outcomeOf(page)).mines).toHaveLength(5);
    for (const value of ["Mines", "5", "Nonce: 3", BET.client, BET.server])
      await expect(page.getByTestId("values-used")).toContainText(value);
  });

  test("says so if it named no game", async ({ page }) => {
    await page.goto("");
    await paste(page, LABELLED);
    await inView(verdict(page));
    expect(await outcomeOf(page)).toEqual({ roll: 59.67 });
    await expect(page.getByTestId("understood")).toContainText("No decía el juego");
  });

  for (const section of ["verificar", "historial"]) {
    test(`into a seed field of ${section} is offered the same treatment`, async ({ page }) => {
      await page.goto(link(section));
      await field(page, "server").fill(LABELLED);
      await inView(hint(page, "several").getByRole("button"));
      await hint(page, "several").getByRole("button").tap();
      for (const name of ["server", "client", "commitment"])
        await expect(field(page, name)).toHaveValue(BET[name]);
    });
  }

  test("of a record that contradicts its seeds leads with that, above the seed's green tick", async ({
    page,
  }) => {
    await page.goto("");
    await page.getByTestId("paste-box").fill(JSON.stringify(recordOf("dice", { result: 77.77 }, paying(0))));
    await expect(page.getByText("Falta la semilla revelada")).toBeVisible();
    await page.getByTestId("paste-box").fill(`Server seed: ${seedOf("dice")}`);
    const record = page.getByTestId("record-verdict");
    await expectData(record, { verdict: "mismatch" });
    await inView(record);
    await page.reload();
    await expect(record).toContainText(/77,77.*28,07.*paga 2,00×/);
    expect((await record.boundingBox()).y).toBeLessThan(
      (await page.getByTestId("commitment").boundingBox()).y,
    );
    await page.getByRole("button", { name: "Nonce siguiente" }).tap();
    await expect(record).toHaveCount(0);
  });
});

test.describe("any other paste", () => {
  test("asks where the client seed ends, and a reload does not answer for the player", async ({ page }) => {
    await page.goto("");
    await paste(page, `Dice\n${PAIR}\nNonce: 3\nclient seed: ${BET.client} porfa`);
    await expectNoAnswerYet(page);
    await page.reload();
    await expectNoAnswerYet(page);
    await expect(question(page)).toContainText(`${BET.client} porfa`);
    await pick(page, BET.client);
    await inView(verdict(page));
    expect(await outcomeOf(page)).toEqual({ roll: 59.67 });
  });

  test("asks for each option that it did not state", async ({ page }) => {
    await page.goto("");
    await paste(page, `Juego: Plinko\n${LABELLED}`);
    await pick(page, "8");
    await expectNoAnswerYet(page);
    await pick(page, "Alto");
    await expect(field(page, "rows")).toHaveValue("8");
    await expect(page.getByTestId("values-used")).toContainText(/8.*alto|alto.*8/i);
  });

  test("does not keep the earlier bet's result", async ({ page }) => {
    await page.goto(link("verificar/dice", { ...BET, nonce: 9 }));
    await paste(page, "el nonce es 3");
    await expectNoAnswerYet(page);
    await pick(page, "Sí, son correctos");
    expect(await outcomeOf(page)).toEqual({ roll: 59.67 });
  });

  test("lets a wrong proposal be typed over at one tap", async ({ page }) => {
    await page.goto("");
    await paste(page, `Dice\n${PAIR}\nClient seed: ${BET.client}\ncreo que el nonce es 9`);
    await pick(page, "Cambiar: Nonce");
    await inView(field(page, "nonce"));
    await page.keyboard.type("3");
    await expect(field(page, "nonce")).toHaveValue("3");
    expect(await outcomeOf(page)).toEqual({ roll: 59.67 });
  });

  test("asks about a hash that does not fit before it accuses anyone", async ({ page }) => {
    await page.goto("");
    const bet = `Dice\nServer seed: ${BET.server}\nClient seed: ${BET.client}\nNonce: 3`;
    await paste(page, `${bet}\nya roté y ahora sale este hash: ${"ab".repeat(32)}`);
    await expectNoAnswerYet(page);
    await expect(question(page)).toContainText("el hash del par nuevo");
    await pick(page, "No está aquí");
    expect(await outcomeOf(page)).toEqual({ roll: 59.67 });
    await expect(field(page, "commitment")).toHaveValue("");
  });

  test("offers a bare hash as a round's", async ({ page }) => {
    await page.goto("");
    await paste(page, CRASH_602162);
    await pick(page, "El hash de una ronda de Crash");
    await expect(field(page, "hash")).toHaveValue(CRASH_602162);
    await expect(page.getByTestId("chain")).toContainText("602.162");
  });
});

test.describe("another casino", () => {
  test("is named by its link, and does not spoil the next paste", async ({ page }) => {
    await page.goto("");
    await paste(page, `https://casino.example/fair?s=${BET.server}&h=${BET.commitment}&n=1`);
    await expect(page.getByTestId("seed-check")).toContainText(/casino\.example.*coincide con su hash/);
    await expect(field(page, "server")).toHaveValue("");
    await page.keyboard.insertText(LABELLED);
    await inView(verdict(page));
  });

  test("is not accused for a pair that fits by its bytes, pasted or typed", async ({ page }) => {
    await page.goto("");
    await paste(page, LABELLED.replace(BET.commitment, BYTES_HASH));
    await expectData(page.getByTestId("seed-check"), { verdict: "match" });
    await page.goto(link("verificar/dice", { ...BET, commitment: BYTES_HASH }));
    await expectData(page.locator("#answer").getByTestId("seed-check"), { verdict: "match" });
    await expect(page.getByText("no coincide")).toHaveCount(0);
    await expect(page.getByTestId("result")).toHaveCount(0);
  });
});
