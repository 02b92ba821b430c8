import { mkdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { ALL_RECORDS } from "../../src/engine/audit/records.fixtures.ts";
import { choose, expectReport, openAudit, summary } from "../support/audit.ts";
import { findChromium } from "../support/chromium.js";
import { archiveFile, expect, expectData, test } from "../support/site.ts";

// The heap of a modest phone.
test.use({
  launchOptions: { executablePath: findChromium(), args: ["--js-flags=--max-old-space-size=512"] },
});

test("what unpacks past the limit is refused, whether it says its size or not", async ({ page }) => {
  const blanks = Buffer.alloc(260_000_000, " ");
  const honest = Buffer.from(zipSync({ "year.json": blanks }, { level: 1 }));
  const lying = Buffer.from(honest);
  for (const place of [22, lying.lastIndexOf("PK\x01\x02") + 24]) lying.writeUInt32LE(1000, place);
  const gigabytes = Buffer.concat(Array(300).fill(gzipSync(blanks.subarray(0, 10_000_000))));

  await openAudit(page);
  await choose(
    page,
    archiveFile("honest.zip", honest),
    archiveFile("lying.zip", lying),
    archiveFile("year.gz", gigabytes),
    archiveFile("day.json", ALL_RECORDS),
  );
  await expectReport(page, { total: 15 });
  await expect(page.getByRole("alert").locator("p")).toHaveText([
    /honest\.zip.*250 MB/,
    /lying\.zip.*dañado/,
    /year\.gz.*250 MB/,
  ]);
});

test("past a million bets it pauses with the report so far, and goes on when asked", async ({
  page,
}, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  const paths = [...Array(10).fill(100_000), 7].map((length, file) => {
    const bets = Array.from({ length }, (_, n) => ({ id: `${file}-${n}`, type: "thirdparty" }));
    writeFileSync(info.outputPath(`${file}.json`), JSON.stringify(bets));
    return info.outputPath(`${file}.json`);
  });
  await openAudit(page);
  await choose(page, ...paths);
  await expect(page.getByTestId("audit-pause")).toContainText("1.000.000", { timeout: 90_000 });
  await expectData(summary(page), { state: "paused", total: 1_000_000 });
  await page.getByRole("button", { name: "Seguir con el resto" }).click();
  await expectReport(page, { total: 1_000_007 });
});
