/** The audit in progress. It lives outside the page, so that a look at the verifier does not lose it. */
import type { Remote } from "comlink";
import { create } from "zustand";
import type { Audit } from "../../engine/audit/audit.ts";
import { MAX_SEED_TEXT } from "../../engine/audit/find-seeds.ts";
import { MAX_FILE_SIZE, MAX_TOTAL_SIZE } from "../../engine/audit/read-archive.ts";
import type { AuditReport } from "../../engine/audit/report.ts";
import { sum } from "../../engine/lists.ts";
import type { TaskState } from "../../ui/tasks/use-task.ts";
import { openWorker, type WorkerCall } from "../../ui/tasks/worker.ts";
import type { AuditApi } from "./audit.worker.ts";
import AuditWorker from "./audit.worker.ts?worker&inline";
import { FIRST_VIEW, useView } from "./view-store.ts";

interface AuditState {
  readonly files: readonly File[];
  readonly seeds: string;
  /** Set while the example is showing. */
  readonly exampleSeed: string | undefined;
  /** Files over the limit for one file, and whether a batch was refused for passing the limit for all. */
  readonly tooLarge: readonly string[];
  readonly tooMany: boolean;
  readonly state: TaskState;
  /** How many of the files the worker holds. */
  readonly filesRead: number;
  readonly report: AuditReport | undefined;
  readonly test: ReturnType<Audit["rigging"]> | undefined;
}

const EMPTY: AuditState = {
  files: [],
  seeds: "",
  exampleSeed: undefined,
  tooLarge: [],
  tooMany: false,
  state: "done",
  filesRead: 0,
  report: undefined,
  test: undefined,
};

export const useAudit = create<AuditState>(() => EMPTY);

let lifetime = new AbortController();
let worker: WorkerCall<AuditApi> | undefined;

export const askAudit: WorkerCall<AuditApi> = async (use) => {
  worker ??= openWorker<AuditApi>(AuditWorker, lifetime.signal);
  return worker(use);
};

function endWorker(next: Partial<AuditState>): void {
  lifetime.abort();
  lifetime = new AbortController();
  worker = undefined;
  useAudit.setState({ filesRead: 0, report: undefined, ...next });
}

export const cancelAudit = (): void => endWorker({ state: "cancelled" });
export const failAudit = (): void => endWorker({ state: "failed" });

export function clearAudit(): void {
  endWorker(EMPTY);
  useView.setState(FIRST_VIEW);
}

/** Work that was ended on purpose is no failure. */
async function reportingFailure<T>(work: () => Promise<T>): Promise<T | undefined> {
  const { signal } = lifetime;
  return work().catch(() => {
    if (!signal.aborted) failAudit();
    return undefined;
  });
}

/** Undefined if the worker ends before it answers. */
export function askQuietly<T>(use: (api: Remote<AuditApi>) => Promise<T>): Promise<T | undefined> {
  return reportingFailure(() => askAudit(use));
}

/** One call at a time, until there is a report for the latest files and seeds. */
async function catchUp(): Promise<void> {
  for (;;) {
    const { files, filesRead, seeds } = useAudit.getState();
    const file = files[filesRead];
    if (file) {
      await askAudit((api) => api.addFile(file));
      useAudit.setState({ filesRead: filesRead + 1 });
      continue;
    }
    const answer = await askAudit((api) => api.report(seeds.length > MAX_SEED_TEXT ? "" : seeds));
    const now = useAudit.getState();
    if (now.files === files && now.seeds === seeds) return useAudit.setState({ state: "done", ...answer });
  }
}

export function refreshAudit(): void {
  const { files, state } = useAudit.getState();
  if (files.length === 0 || state === "running") return;
  useAudit.setState({ state: "running" });
  reportingFailure(catchUp);
}

export function addFiles(offered: readonly File[]): void {
  if (offered.length === 0) return;
  const { exampleSeed, seeds } = useAudit.getState();
  if (exampleSeed) endWorker({ ...EMPTY, seeds: seeds.replace(exampleSeed, "") });

  const { files, tooLarge } = useAudit.getState();
  const all = [...files, ...offered.filter((file) => file.size <= MAX_FILE_SIZE)];
  const oversized = offered.filter((file) => file.size > MAX_FILE_SIZE).map((file) => file.name);
  useAudit.setState({ tooLarge: [...new Set([...tooLarge, ...oversized])] });
  useAudit.setState(sum(all.map((file) => file.size)) > MAX_TOTAL_SIZE ? { tooMany: true } : { files: all });
  refreshAudit();
}

export function setSeeds(seeds: string): void {
  useAudit.setState({ seeds });
  if (useAudit.getState().state === "done") refreshAudit();
}

export function showExample(): void {
  reportingFailure(async () => {
    const { text, seed } = await askAudit((api) => api.example());
    const { files, seeds } = useAudit.getState();
    if (files.length > 0) return;
    useAudit.setState({ ...EMPTY, files: [new File([text], "ejemplo.json")], exampleSeed: seed });
    setSeeds(`${seeds}\n${seed}`.trim());
  });
}
