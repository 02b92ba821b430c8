import { archiveFile, expect, expectData, link } from "./site.ts";

export const summary = (page) => page.getByTestId("audit-summary");
export const choose = (page, ...files) => page.getByTestId("audit-files").setInputFiles(files);
export const expectReport = (page, counts) => expectData(summary(page), { ...counts, state: "done" });

export async function openAudit(page) {
  await page.goto(link("auditoria"));
  await expect(page.getByTestId("audit-keep")).toBeVisible();
}

/** Opens the fold with this title, unless it is open already. */
export async function unfold(page, title) {
  const heading = page.locator("summary:visible", { hasText: title });
  if (!(await heading.evaluate((node) => node.parentElement.open))) await heading.click();
}

export const openFiles = (page) => unfold(page, /Archivos cargados|Files loaded/);
export const openList = (page) => unfold(page, /Las apuestas, una a una|The bets, one by one/);
export const openDownloads = (page) => unfold(page, /Para enviar o guardar|To send or save/);

/** The audit of one file, in English. */
export async function auditInEnglish(page, content, seeds = "") {
  await page.goto(link("auditoria", { lang: "en" }));
  await page.getByTestId("audit-seeds").fill(seeds);
  await choose(page, archiveFile("bet-archive.json", content));
  await expectReport(page, {});
}
