import { type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import type { BetQuery } from "../../../engine/audit/figures/query.ts";
import type { AuditReport } from "../../../engine/audit/report/report.ts";
import { useLanguage, useWords } from "../../../i18n/language.ts";
import { fileWords } from "../../../i18n/messages/audit-file-words.ts";
import { supportWords } from "../../../i18n/messages/audit-support-words.ts";
import { auditWords } from "../../../i18n/messages/audit-words.ts";
import { FINDINGS_IN_MESSAGE, supportMessage } from "../../../reports/audit/support-message.ts";
import { Checkbox } from "../../../ui/controls/checkbox.tsx";
import { CopyButton } from "../../../ui/controls/copy-button.tsx";
import { Field, VERBATIM } from "../../../ui/controls/field.tsx";
import { Fold } from "../../../ui/controls/fold.tsx";
import { Notice } from "../../../ui/controls/notice.tsx";
import { DecimalMarkField, useDecimalMark } from "../../../ui/exports/decimal-mark.tsx";
import { DownloadButton } from "../../../ui/exports/download-button.tsx";
import { InAppHint } from "../../../ui/exports/in-app-hint.tsx";
import { siteAddress } from "../../../ui/links/site-root.ts";
import { bringToTop } from "../../../ui/pages/answer-area.tsx";
import { FoldedCard } from "../report-card.tsx";
import { useFilterText } from "../report-filter.tsx";
import { askAudit, saveAsFile, useAudit } from "../store/audit-store.ts";
import { useAnswer } from "../store/use-answer.ts";
import { useLimits, useQuery, useView } from "../store/view-store.ts";
import { provenanceNow } from "./provenance.tsx";

function Message({ report }: { report: AuditReport }): ReactNode {
  const { card: words } = useWords(supportWords);
  const language = useLanguage();
  const { value: found } = useAnswer(report, "message", "", (api) =>
    api.page({ show: "findings" }, 0, FINDINGS_IN_MESSAGE),
  );
  const draft = useView((view) => view.message);
  if (!found) return null;
  const original = supportMessage(report, found.rows, language, siteAddress());
  if (!original && !draft) return <p className="note">{words.nothingToAsk}</p>;
  const message = draft?.edited ?? original;
  const edit = (edited: string): void =>
    useView.setState({ message: { edited, original: draft?.original ?? original } });
  return (
    <>
      {draft && draft.original !== original && <Notice tone="warn">{words.outdated}</Notice>}
      <Field label={words.message} help={words.help}>
        {(control) => (
          <textarea
            {...control}
            {...VERBATIM}
            rows={8}
            className="input"
            value={message}
            onChange={(event) => edit(event.target.value)}
          />
        )}
      </Field>
      <div className="flex flex-wrap gap-2">
        <CopyButton text={message} label={words.copy} />
        {draft && (
          <button type="button" className="button" onClick={() => useView.setState({ message: undefined })}>
            {words.restore}
          </button>
        )}
      </div>
    </>
  );
}

const SEND_CARD_ID = "send";

export function goToMessage(): void {
  // Opened first, or the page would be too short to bring it to the top.
  flushSync(() => useView.setState({ isSendOpen: true }));
  bringToTop(document.getElementById(SEND_CARD_ID));
}

export function SendCard({ report }: { report: AuditReport }): ReactNode {
  const { card: words } = useWords(supportWords);
  const { exports } = useWords(auditWords);
  const language = useLanguage();
  const files = useWords(fileWords);
  const exampleSeed = useAudit((audit) => audit.exampleSeed);
  const isSendOpen = useView((view) => view.isSendOpen);
  const [query, filter, limits] = [useQuery(), useFilterText(), useLimits()];
  const [hasEveryBet, setHasEveryBet] = useState(false);
  const style = { language, mark: useDecimalMark(), address: siteAddress() };
  const csv = (bets: BetQuery): Promise<Blob> =>
    askAudit(async (api) => api.csv(bets, { ...style, provenance: await provenanceNow(api) }));
  const json = (): Promise<Blob> =>
    askAudit(async (api) =>
      api.json({ ...query, show: hasEveryBet ? "all" : undefined }, await provenanceNow(api), limits),
    );
  return (
    <FoldedCard
      id={SEND_CARD_ID}
      tabIndex={-1}
      title={words.title}
      printed={false}
      unfold={isSendOpen}
      onToggle={(isOpen) => useView.setState({ isSendOpen: isOpen })}
    >
      <div className="flex flex-wrap gap-2">
        {report.findings > 0 && (
          <DownloadButton
            label={exports.findings}
            fileName="cotejo-hallazgos.csv"
            make={() => csv({ show: "findings" })}
          />
        )}
        <DownloadButton label={exports.csv} fileName="cotejo-auditoria.csv" make={() => csv(query)} />
        <DownloadButton label={exports.json} fileName="cotejo-informe.json" make={json} />
        <button type="button" className="button" onClick={() => print()}>
          {exports.print}
        </button>
        {!exampleSeed && (
          <DownloadButton label={files.keep.download} fileName="cotejo-auditoria.zip" make={saveAsFile} />
        )}
      </div>
      {filter && <p className="note">{exports.filtered(filter)}</p>}
      <Checkbox checked={hasEveryBet} onCheck={setHasEveryBet}>
        {exports.everyBet}
      </Checkbox>
      <InAppHint />
      <DecimalMarkField />
      <div className="-mb-4">
        <Fold title={words.write} unfold={report.findings > 0}>
          <Message report={report} />
        </Fold>
      </div>
    </FoldedCard>
  );
}
