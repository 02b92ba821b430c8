import { Audit } from "../../engine/audit/audit.ts";
import { decodeText } from "./decode-text.ts";
import { entriesOf } from "./entries.ts";
import { fullBudget } from "./limits.ts";

/** The report on some files, given as bytes by name. */
export async function reportOnFiles(files, seeds = "", budget = fullBudget()) {
  const audit = new Audit();
  const found = [seeds];
  for (const [name, bytes] of Object.entries(files)) {
    for await (const entry of entriesOf({ name, bytes: new Uint8Array(bytes) }, budget)) {
      if ("seeds" in entry) found.push(...entry.seeds);
      else if ("problem" in entry) audit.addProblem(entry.name, entry.problem, entry.beginning);
      else audit.addFile(entry.name, decodeText(entry.bytes));
    }
  }
  return audit.report(found.join("\n"));
}
