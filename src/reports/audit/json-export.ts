import type { Audit } from "../../engine/audit/audit.ts";
import type { GivenLimits } from "../../engine/audit/figures/limits.ts";
import type { BetQuery } from "../../engine/audit/figures/query.ts";
import { inertJson } from "../../engine/inert.ts";
import { batchesOf } from "./csv-export.ts";
import type { Provenance } from "./provenance.ts";

/** The bets that go with a result: those that `show` asks for or else the findings, which no filter narrows. */
export const listedBy = ({ show, ...filter }: BetQuery): BetQuery =>
  show ? { ...filter, show } : { show: "findings" };

/** The page's download and the command's `--json`. */
export function* auditJson(
  audit: Audit,
  query: BetQuery,
  provenance: Provenance,
  limits?: GivenLimits,
): Generator<string> {
  const [filter, listed] = [{ ...query, show: undefined }, listedBy(query)];
  const whole = {
    ...provenance,
    ...audit.result(filter, limits),
    luck: audit.luck(filter),
    bets: audit.bets(listed, 0, 0),
  };
  yield inertJson(whole).slice(0, -"]}}".length);
  for (const [rows, offset] of batchesOf(audit, listed))
    yield `${offset > 0 ? "," : ""}\n${rows.map((row) => inertJson(row)).join(",\n")}`;
  yield "]}}\n";
}
