import type { Remote } from "comlink";
import type { ReactNode } from "react";
import type { AuditReport } from "../../../engine/audit/report/report.ts";
import { useLanguage } from "../../../i18n/language.ts";
import { type Input, type Provenance, provenanceInWords } from "../../../reports/audit/provenance.ts";
import { FILE_PREFIX } from "../keeping/keys.ts";
import { useAudit } from "../store/audit-store.ts";
import { batchesOf, handedOver } from "../store/hand-over.ts";
import { useAnswer } from "../store/use-answer.ts";
import type { AuditApi } from "../worker/audit.worker.ts";

/** The build adds a digest of the source, which the command's release lacks. */
const [RELEASE = ""] = String(import.meta.env.RELEASE).split(" ");

/** By the id of their source. Files are hashed after the report, which hashing would hold up. */
const inputs = new Map<string, Input | undefined>();

export async function provenanceNow(api: Remote<AuditApi>): Promise<Provenance> {
  const { sources } = useAudit.getState();
  for (const batch of batchesOf(sources.filter(({ id }) => !inputs.has(id)))) {
    const hashed = await api.hash(await handedOver(batch));
    batch.forEach(({ id }, place) => {
      const input = hashed[place];
      inputs.set(id, input && id.startsWith(FILE_PREFIX) ? { ...input, isKeptCopy: true } : input);
    });
  }
  return { release: RELEASE, inputs: sources.flatMap(({ id }) => inputs.get(id) ?? []) };
}

export function PrintedProvenance({ report }: { report: AuditReport }): ReactNode {
  const language = useLanguage();
  const { value: provenance } = useAnswer(report, "provenance", "", provenanceNow);
  return (
    <p className="hash hidden text-xs whitespace-pre-line print:block" data-testid="audit-provenance">
      {provenance && provenanceInWords(provenance, language).join("\n")}
    </p>
  );
}
