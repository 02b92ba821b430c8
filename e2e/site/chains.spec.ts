import { KNOWN_ROUNDS } from "../../src/tools/known-rounds.ts";
import { exampleLink, expect, expectData, goBack, link, test } from "../support/site.ts";

const CRASH = new Map(KNOWN_ROUNDS["stake.com-crash"]);
const chain = (page) => page.getByTestId("chain");

test("every real hash resolves to its round", async ({ page }) => {
  for (const [id, rounds] of Object.entries(KNOWN_ROUNDS)) {
    for (const [round, hash] of rounds) {
      await page.goto(link(`verificar/${id.split("-")[1]}`, { hash }));
      await expectData(chain(page), { round, verdict: "found" });
      await expect(chain(page)).toContainText("estaba fijada");
    }
  }
});

test("a made-up hash is in no chain, which is no accusation", async ({ page }) => {
  await page.goto(link("verificar/crash", { hash: "1234".repeat(16) }));
  await expect(chain(page)).toHaveAttribute("data-verdict", "unknown", { timeout: 100_000 });
  await expect(chain(page)).toContainText("No es una acusación");
});

test("the sceptic gets the sources, the full walk and the rounds before", async ({ page }) => {
  await page.goto(link("verificar/crash", { hash: CRASH.get(602_162) }));
  await expect(page.getByRole("link", { name: "El anuncio de la cadena" })).toHaveAttribute(
    "href",
    /topic=5162888/,
  );
  await expect(page.getByRole("link", { name: "El bloque 584.500 de Bitcoin" })).toBeVisible();
  await page.getByText("Compruébalo por tu cuenta").click();
  await page.getByText("Recorrer la cadena entera").click();
  await expect(chain(page)).toContainText("Recorrida entera: 602.162 pasos");
  await page.getByText("Rondas anteriores").click();
  await expect(page.getByRole("row", { name: "602.155" })).toContainText("1,40×");
  await expect(page.getByRole("row", { name: "602.154" })).toContainText("1,21×");
});

for (const [game, salt, warning] of [
  ["crash", { salt: "another" }, "La sal no es la de esa cadena"],
  ["slide", {}, "Esa cadena es de Crash"],
]) {
  test(`${warning}, and one click mends it`, async ({ page }) => {
    await page.goto(link(`verificar/${game}`, { hash: CRASH.get(602_162), ...salt }));
    await expect(chain(page)).toContainText(warning);
    await page.getByText("Usar el juego y la sal de la cadena").click();
    await expect(page.getByTestId("outcome-json")).toContainText('"multiplier":24.47');
  });
}

test("Zoo says that it has no known chain", async ({ page }) => {
  await page.goto(exampleLink("zoo"));
  await expect(chain(page)).toContainText("No conocemos ninguna cadena");
});

test("Back from an earlier round finds the list open, as long and in the same place", async ({ page }) => {
  await page.goto(link("verificar/crash", { hash: CRASH.get(602_162) }));
  await expectData(chain(page), { round: 602_162 });
  await page.getByText("Rondas anteriores").click();
  await page.getByRole("button", { name: "Mostrar más" }).click();
  const earlier = page.getByRole("row", { name: "602.140" }).getByRole("link");
  await earlier.click();
  await expectData(chain(page), { round: 602_140 });
  await goBack(page);
  await expect(earlier).toBeFocused();
  await expect(earlier).toBeInViewport();
});
