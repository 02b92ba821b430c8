import { createHash } from "node:crypto";
import { expect, field, test } from "../support/site.ts";

test("the footer leads to a test of the seller's demonstration, and to a hash that can be tried", async ({
  page,
}) => {
  await page.goto("");
  await page.locator("footer").getByRole("link", { name: "son una estafa" }).click();
  const guessing = page.getByTestId("guessing");
  await expect(guessing).toContainText(/30 de cada 100 veces.*3 de 3.*67 de cada 100/);
  await page.getByRole("radio", { name: "Crash" }).check();
  for (const name of ["tries", "hits"]) await field(page, name).fill("10");
  await page.reload();
  // 0.495 to the tenth.
  await expect(guessing).toContainText(/1 de cada 1\.100 veces.*tampoco prueba nada/);

  const real = page.getByRole("img", { name: /^Minas en/ }).first();
  const before = await real.getAttribute("aria-label");
  await field(page, "seed").fill("abc");
  await expect(page.getByText(createHash("sha256").update("abc").digest("hex"))).toBeVisible();
  await expect(real).not.toHaveAttribute("aria-label", before);
});
