import { expect, test } from "vitest";
import { Audit } from "../../engine/audit/audit.ts";
import { isDamaged } from "../../engine/audit/reading/files/file-report.ts";
import { ALL_RECORDS, ALL_SEEDS } from "../../engine/audit/records.fixtures.ts";
import { auditJson } from "./json-export.ts";

test("an exported report, saved in the archives' folder, is named and changes no verdict", () => {
  const audit = new Audit();
  audit.addFile("day.json", JSON.stringify(ALL_RECORDS));
  const before = audit.report(ALL_SEEDS);
  const file = audit.addFile(
    "renamed.json",
    [...auditJson(audit, { show: "all" }, { release: "1", inputs: [] })].join(""),
  );
  expect({ ...audit.report(), files: [] }).toEqual({ ...before, files: [] });
  expect([file.problem, isDamaged(file)]).toEqual(["own-report", false]);
});
