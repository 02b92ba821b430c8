import type { ReactNode } from "react";
import type { AuditReport } from "../../../engine/audit/report.ts";
import { FORMATS } from "../../../i18n/format.ts";
import { useLanguage, useWords } from "../../../i18n/language.ts";
import { auditWords } from "../../../i18n/messages/audit.ts";
import { fileWords } from "../../../i18n/messages/audit-files.ts";
import { supportWords } from "../../../i18n/messages/audit-support.ts";
import { complaintsAbout } from "../../../reports/audit/complaints.ts";
import { CopyButton } from "../../../ui/controls/copy-button.tsx";
import { Field } from "../../../ui/controls/field.tsx";
import { Fold } from "../../../ui/controls/fold.tsx";
import { DecimalMarkField, useDecimalMark } from "../../../ui/exports/decimal-mark.tsx";
import { DownloadButton } from "../../../ui/exports/download-button.tsx";
import { InAppHint } from "../../../ui/exports/in-app-hint.tsx";
import { siteAddress } from "../../../ui/links/site-root.ts";
import { askAudit, saveAsFile, useAudit } from "../store/audit-store.ts";
import { useAnswer } from "../store/use-answer.ts";
import { FINDINGS_IN_MESSAGE, supportMessage } from "./support-message.ts";

function Message({ report }: { report: AuditReport }): ReactNode {
  const { card: words } = useWords(supportWords);
  const language = useLanguage();
  const { value: found } = useAnswer(report, "message", "", (api) =>
    api.page({ show: "findings" }, 0, FINDINGS_IN_MESSAGE),
  );
  const message = found && supportMessage(report, found.rows, language, siteAddress());
  if (!message) return found && <p className="note">{words.nothingToAsk}</p>;
  return (
    <>
      <Field label={words.message} help={words.help}>
        {(control) => <textarea {...control} readOnly rows={10} className="input text-sm" value={message} />}
      </Field>
      <CopyButton text={message} label={words.copy} />
    </>
  );
}

export function SendCard({ report }: { report: AuditReport }): ReactNode {
  const { card: words } = useWords(supportWords);
  const { exports } = useWords(auditWords);
  const language = useLanguage();
  const files = useWords(fileWords);
  const { state, exampleSeed } = useAudit();
  const paused = state === "paused" ? [files.pause.title(FORMATS[language].number(report.total))] : [];
  const notes = [...paused, ...complaintsAbout(report.files, language)];
  const style = { language, mark: useDecimalMark(), notes, address: siteAddress() };
  return (
    <section className="card stack gap-3 pb-0! print:hidden">
      <h2 className="heading">{words.title}</h2>
      <div className="flex flex-wrap gap-2">
        {report.findings > 0 && (
          <DownloadButton
            label={exports.findings}
            fileName="cotejo-hallazgos.csv"
            make={() => askAudit((api) => api.csv({ show: "findings" }, style))}
          />
        )}
        <DownloadButton
          label={exports.csv}
          fileName="cotejo-auditoria.csv"
          make={() => askAudit((api) => api.csv({}, style))}
        />
        <DownloadButton
          label={exports.json}
          fileName="cotejo-informe.json"
          make={() =>
            askAudit((api) => api.json(paused.length > 0 ? Object.assign({ paused: true }, report) : report))
          }
        />
        <button type="button" className="button" onClick={() => print()}>
          {exports.print}
        </button>
        {!exampleSeed && (
          <DownloadButton label={files.keep.download} fileName="cotejo-auditoria.zip" make={saveAsFile} />
        )}
      </div>
      <InAppHint />
      <DecimalMarkField />
      <Fold title={words.write} unfold={report.findings > 0}>
        <Message report={report} />
      </Fold>
    </section>
  );
}
