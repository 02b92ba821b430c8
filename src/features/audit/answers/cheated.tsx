import type { ReactNode } from "react";
import { sum } from "../../../engine/lists.ts";
import { useFormat, useWords } from "../../../i18n/language.ts";
import { auditWords } from "../../../i18n/messages/audit.ts";
import { answerWords } from "../../../i18n/messages/audit-answers.ts";
import { Fold } from "../../../ui/controls/fold.tsx";
import { TaskBar } from "../../../ui/tasks/task-bar.tsx";
import { cancelAudit, refreshAudit, useAudit } from "../audit-store.ts";
import { SeedsInput } from "../inputs/seeds-input.tsx";
import { ChecksDetail, ChecksVerdict } from "./checks.tsx";
import { NextSeed } from "./next-seed.tsx";
import { RiggingDetail, RiggingVerdict } from "./rigging.tsx";

/** The first answer, and the box for the seeds that would complete it. */
export function Cheated(): ReactNode {
  const { verdict: words, exports } = useWords(auditWords);
  const { cheated, rigging } = useWords(answerWords);
  const format = useFormat();
  const { files, filesRead, state, report, test, tooLarge, tooMany } = useAudit();
  const sizes = files.map((file) => file.size);
  const share = sum(sizes.slice(0, filesRead)) / Math.max(1, sum(sizes));
  const allRead =
    !tooMany &&
    tooLarge.length === 0 &&
    (report?.files ?? []).every(
      ({ problem, malformed }) => (problem ?? "no-bets") === "no-bets" && malformed.length === 0,
    );
  const hasBets = report && test && report.total > 0;
  return (
    <section
      className={`card stack gap-3 ${hasBets ? "pb-0!" : ""}`}
      data-testid="audit-summary"
      data-state={state}
      data-total={report?.total}
      data-verified={report?.verified}
      data-mismatch={report?.mismatch}
      data-unchecked={report?.unchecked}
      data-payout-mismatch={report?.payoutMismatch}
    >
      <p className="note hidden print:block">{exports.printedBy}</p>
      <h2 className="heading">{cheated.title}</h2>
      {state === "done" && report ? (
        <>
          <ChecksVerdict {...{ report, allRead }} />
          {hasBets && <RiggingVerdict test={test} />}
        </>
      ) : (
        <>
          <p className="font-semibold">{state === "running" ? words.running : words.stopped}</p>
          <TaskBar
            task={{ state, cancel: cancelAudit, restart: refreshAudit }}
            share={share}
            detail={format.percent(share, 0)}
          />
        </>
      )}
      <div className="stack gap-3 print:hidden">
        {report && <NextSeed pairs={report.pairs} />}
        <SeedsInput />
      </div>
      {hasBets && (
        <div>
          <Fold title={cheated.checks} printed>
            <ChecksDetail report={report} />
          </Fold>
          <Fold title={rigging.title} printed>
            <RiggingDetail test={test} total={report.total} />
          </Fold>
        </div>
      )}
    </section>
  );
}
