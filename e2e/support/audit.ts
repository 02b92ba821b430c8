import { expect, expectData, link } from "./site.ts";

export const summary = (page) => page.getByTestId("audit-summary");
export const choose = (page, ...files) => page.getByTestId("audit-files").setInputFiles(files);
export const expectReport = (page, counts) => expectData(summary(page), { ...counts, state: "done" });

export async function openAudit(page) {
  await page.goto(link("auditoria"));
  await expect(page.getByTestId("audit-keep")).toBeVisible();
}
