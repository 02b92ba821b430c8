import type { ReactNode } from "react";
import { useLanguage, useWords } from "../../../i18n/language.ts";
import { cheatedWords } from "../../../i18n/messages/audit-cheated-words.ts";
import { riggingWords } from "../../../i18n/messages/audit-rigging-words.ts";
import { auditWords } from "../../../i18n/messages/audit-words.ts";
import { complaintsAbout } from "../../../reports/audit/complaints.ts";
import { riggingInWords } from "../../../reports/audit/rigging-in-words.ts";
import type { Checked } from "../../../reports/audit/verdicts-in-words.ts";
import { checksStatement, nextSteps } from "../../../reports/audit/verdicts-in-words.ts";
import { CopyButton } from "../../../ui/controls/copy-button.tsx";
import { Fold } from "../../../ui/controls/fold.tsx";
import { goToMessage } from "../exports/send-card.tsx";
import { SeedsInput } from "../inputs/seeds-input.tsx";
import { ReportCard } from "../report-card.tsx";
import { useAudit } from "../store/audit-store.ts";
import { Breakdown } from "./breakdown.tsx";
import { SeedPairs } from "./seed-pairs.tsx";
import { Suspicions } from "./suspicions.tsx";

/** What the verdict rests on, and what to do about it. */
function Grounds({ checked, onPaper = false }: { checked: Checked; onPaper?: boolean }): ReactNode {
  const { next: words } = useWords(cheatedWords);
  const language = useLanguage();
  const { report, test } = checked;
  const next = nextSteps(checked, language);
  return (
    <div className="stack gap-2 text-sm">
      <p>{checksStatement(checked, language).lines.join(" ")}</p>
      {onPaper && <p>{complaintsAbout(report.files, language).join(" ")}</p>}
      <p {...(!onPaper && { "data-testid": "audit-rigging", "data-verdict": test.verdict })}>
        {riggingInWords(checked, language).join(" ")}
      </p>
      <h3 className="mt-1 text-base font-semibold">{words.title}</h3>
      <p>
        {next.lines.join(" ")}{" "}
        {report.findings > 0 && !onPaper && (
          <button type="button" className="link -my-3 min-h-11" onClick={goToMessage}>
            {words.goToMessage}
          </button>
        )}
      </p>
      {next.hash && onPaper && <p className="hash">{next.hash}</p>}
      {next.hash && !onPaper && (
        <div className="stack gap-2" data-testid="next-seed">
          <p className="hash">{next.hash}</p>
          <CopyButton text={next.hash} label={words.copy} />
        </div>
      )}
    </div>
  );
}

function Folds({ checked }: { checked: Checked }): ReactNode {
  const language = useLanguage();
  const { report } = checked;
  return (
    <div className="-mb-4 sm:-mb-5">
      <Fold title={cheatedWords[language].checks}>
        <Breakdown report={report} />
      </Fold>
      <Fold title={riggingWords[language].title}>
        <Suspicions checked={checked} />
      </Fold>
      {report.pairs.length > 0 && (
        <Fold title={auditWords[language].pairs.title}>
          <SeedPairs pairs={report.pairs} />
        </Fold>
      )}
    </div>
  );
}

/** It holds the box for seeds, which stays in place while each new report is worked out. */
export function ChecksCard({ checked }: { checked: Checked | undefined }): ReactNode {
  const words = useWords(cheatedWords);
  const isRunning = useAudit((audit) => audit.state === "running");
  return (
    <section className="card stack gap-3 print:hidden">
      {checked && <h2 className="heading">{words.title}</h2>}
      {checked && (
        <div className={isRunning ? "invisible" : ""}>
          <Grounds checked={checked} />
        </div>
      )}
      <SeedsInput />
      {checked && <Folds checked={checked} />}
    </section>
  );
}

/** The same on paper, where it comes after the first page and has no folds. */
export function PrintedChecks({ checked }: { checked: Checked }): ReactNode {
  const language = useLanguage();
  const { report } = checked;
  return (
    <ReportCard title={cheatedWords[language].title} className="hidden! print:flex!">
      <Grounds checked={checked} onPaper />
      <Breakdown report={report} />
      <h3 className="font-semibold">{riggingWords[language].title}</h3>
      <Suspicions checked={checked} />
      {report.pairs.length > 0 && <h3 className="font-semibold">{auditWords[language].pairs.title}</h3>}
      <SeedPairs pairs={report.pairs} />
    </ReportCard>
  );
}
