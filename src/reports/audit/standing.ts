/** Where the history stands, which decides what may be said of it. */
import type { AuditReport } from "../../engine/audit/report/report.ts";
import type { AuditResult } from "../../engine/audit/report/result.ts";

type Test = AuditResult["rigging"];

export const hasProvenMismatch = (report: AuditReport): boolean =>
  report.mismatch + report.payoutMismatch > 0;
/** Whether the seeds have proved every bet that the test for rigging would judge. */
export const isSettled = (test: Test): boolean => test.verified === test.bets;
/** Whether the test for rigging has raised a suspicion that the seeds have not answered. */
export const isSuspect = (test: Test): boolean =>
  !isSettled(test) && (test.verdict === "unusual" || test.verdict === "unclear");
