import type { Remote } from "comlink";
import { useEffect, useRef, useState } from "react";
import type { AuditReport } from "../../../engine/audit/report/report.ts";
import type { AuditApi } from "../worker/audit.worker.ts";
import { askQuietly } from "./audit-store.ts";

export interface Answer<T> {
  /** The latest that has come. */
  readonly value: T | undefined;
  /** Whether it answers an earlier question, while this one is being worked out. */
  readonly stale: boolean;
}

/** The last answer to each kind of question, so that a return to the page finds it as it was left. */
const remembered = new WeakMap<AuditReport, Map<string, { question: string; value: unknown }>>();

/**
 * The bets stay in the worker; the page asks for what it shows, again after each new report. One question of
 * a `kind` is under way at a time, so a run of changes costs two answers and not one each.
 */
export function useAnswer<T, Question>(
  report: AuditReport | undefined,
  kind: string,
  question: Question,
  ask: (api: Remote<AuditApi>, question: Question) => Promise<T>,
): Answer<T> {
  const wanted = JSON.stringify(question);
  const [last, setLast] = useState(() => ({
    report,
    question: "",
    value: undefined as unknown,
    ...(report && remembered.get(report)?.get(kind)),
  }));
  const asking = useRef(false);
  const stale = last.report !== report || last.question !== wanted;

  useEffect(() => {
    if (!report || !stale || asking.current) return;
    asking.current = true;
    askQuietly((api) => ask(api, question)).then((value) => {
      asking.current = false;
      if (value === undefined) return;
      const answer = { question: wanted, value };
      remembered.set(report, new Map(remembered.get(report)).set(kind, answer));
      setLast({ report, ...answer });
    });
  });

  return { value: report && (last.value as T | undefined), stale };
}
